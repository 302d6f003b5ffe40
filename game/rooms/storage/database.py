"""The threads on which the runtime reaches the database.

They keep their connections, and share nothing with Django's views, so a slow page stalls no room.
"""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from math import inf
from typing import Any, TypeVar

from django.db import (
    Error,
    IntegrityError,
    InterfaceError,
    OperationalError,
    connection,
    transaction,
)

from game.rooms import clock, limits

T = TypeVar("T")
_Job = tuple[Callable[[], Any], Future[Any]]

UNAVAILABLE = OperationalError, InterfaceError, TimeoutError
"""What is raised when the database cannot be reached or is too slow, rather than for a bug."""


class Database:
    def __init__(self) -> None:
        self._reader = ThreadPoolExecutor(1, "rooms-reader")
        self._writer = ThreadPoolExecutor(1, "rooms-writer")
        self._beater = ThreadPoolExecutor(1, "rooms-heartbeat")
        self._jobs: list[_Job] = []
        self._lock = threading.Lock()
        self._handshakes = asyncio.Semaphore(limits.HANDSHAKES_AT_ONCE)
        self._write_failed_at = -inf

    @property
    def write_failed(self) -> bool:
        """Lately, and through the database's fault."""
        return clock.now() - self._write_failed_at < limits.FAILED_WRITE_SECONDS

    async def read(self, work: Callable[[], T]) -> T:
        return await _outcome(self._reader.submit(_with_one_retry, work))

    async def read_for_handshake(self, work: Callable[[], T]) -> T:
        """Caps concurrent reads, so a burst of logins cannot delay the poll or those who play."""
        async with asyncio.timeout(limits.DATABASE_SECONDS), self._handshakes:
            return await self.read(work)

    async def beat(self, work: Callable[[], T]) -> T:
        """On a thread of its own, so that a busy process does not look dead."""
        return await _outcome(self._beater.submit(_with_one_retry, work))

    async def write(self, work: Callable[[], T]) -> T:
        """Run `work` in a transaction. It must be fit to run again after a rollback.

        After `UNAVAILABLE` it may have been committed, or may yet be, but before any later write.
        """
        future: Future[T] = Future()
        with self._lock:
            self._jobs.append((work, future))
        self._writer.submit(self._write_waiting)
        try:
            return await _outcome(future)
        except UNAVAILABLE:
            self._write_failed_at = clock.now()
            raise

    async def close(self) -> None:
        for thread in self._reader, self._writer, self._beater:
            with suppress(*UNAVAILABLE):
                await _outcome(thread.submit(lambda: connection.close()))
            thread.shutdown(wait=False)

    def _write_waiting(self) -> None:
        with self._lock:
            jobs, self._jobs = self._jobs, []
        if jobs := [job for job in jobs if job[1].set_running_or_notify_cancel()]:
            _commit(jobs)


async def _outcome(future: Future[T]) -> T:
    async with asyncio.timeout(limits.DATABASE_SECONDS):
        return await asyncio.wrap_future(future)


def _connected(work: Callable[[], T]) -> T:
    try:
        if connection.connection is None and connection.vendor == "postgresql":
            # A process that freezes in a transaction must lose its locks before its rooms.
            with connection.cursor() as cursor:
                cursor.execute(
                    "SELECT set_config('idle_in_transaction_session_timeout', %s, false),"
                    " set_config('lock_timeout', %s, false)",
                    [f"{limits.IDLE_TRANSACTION_SECONDS}s", f"{limits.DATABASE_SECONDS}s"],
                )
        return work()
    except Error:
        connection.close()
        raise


def _with_one_retry(work: Callable[[], T]) -> T:
    """A kept connection learns only by failing that the database has restarted."""
    try:
        return _connected(work)
    except UNAVAILABLE:
        return _connected(work)


def _commit(jobs: list[_Job], again: bool = True) -> None:
    """One transaction for all who are waiting, since the cost is in syncing the disk."""
    results: list[Any] = []

    def run_all() -> None:
        with transaction.atomic():
            for work, _ in jobs:
                results.append(work())

    try:
        _connected(run_all)
    except Exception as error:
        # Any other failure of the COMMIT itself may have gone through, and must not be repeated.
        rolled_back = len(results) < len(jobs) or isinstance(error, IntegrityError)
        # A deadlock or a stale connection is no fault of the job's.
        unlucky = again and isinstance(error, UNAVAILABLE)
        for job in jobs:
            if rolled_back and (len(jobs) > 1 or unlucky):
                _commit([job], again=len(jobs) > 1)
            else:
                job[1].set_exception(error)
    else:
        for (_, future), result in zip(jobs, results, strict=True):
            future.set_result(result)
