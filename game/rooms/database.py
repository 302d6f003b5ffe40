"""The threads on which the runtime reaches the database.

They keep their connections, and share nothing with Django's views, so a slow page stalls no room.
"""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from django.db import Error, IntegrityError, connection, transaction

T = TypeVar("T")
_Job = tuple[Callable[[], Any], Future[Any]]


class Database:
    def __init__(self) -> None:
        self._reader = ThreadPoolExecutor(1, "rooms-reader")
        self._writer = ThreadPoolExecutor(1, "rooms-writer")
        self._jobs: list[_Job] = []
        self._lock = threading.Lock()

    async def read(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._reader.submit(_reconnecting, work))

    async def write(self, work: Callable[[], T]) -> T:
        """Run `work` in a transaction. It must be fit to run again after a rollback."""
        future: Future[T] = Future()
        with self._lock:
            self._jobs.append((work, future))
        self._writer.submit(self._write_waiting)
        return await asyncio.wrap_future(future)

    async def close(self) -> None:
        for thread in self._reader, self._writer:
            await asyncio.wrap_future(thread.submit(lambda: connection.close()))
            thread.shutdown()

    def _write_waiting(self) -> None:
        with self._lock:
            jobs, self._jobs = self._jobs, []
        if jobs := [job for job in jobs if job[1].set_running_or_notify_cancel()]:
            _commit(jobs)


def _reconnecting(work: Callable[[], T]) -> T:
    try:
        return work()
    except Error:
        connection.close()
        raise


def _commit(jobs: list[_Job]) -> None:
    """One transaction for all who are waiting, since the cost is in syncing the disk."""
    results: list[Any] = []

    def run_all() -> None:
        with transaction.atomic():
            for work, _ in jobs:
                results.append(work())

    try:
        _reconnecting(run_all)
    except Exception as error:
        # Any other failure of the COMMIT itself may have gone through, and must not be repeated.
        rolled_back = len(results) < len(jobs) or isinstance(error, IntegrityError)
        for job in jobs:
            if rolled_back and len(jobs) > 1:
                _commit([job])
            else:
                job[1].set_exception(error)
    else:
        for (_, future), result in zip(jobs, results, strict=True):
            future.set_result(result)
