"""The process in which games' errands run, so that slow work delays no room."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import Any


class Workers:
    """It starts at the first errand, and again if it is killed."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    def run(self, work: Callable[[], Any]) -> Future[Any]:
        if self._pool:
            try:
                return self._pool.submit(work)
            except BrokenExecutor:
                self.close()
        # Not a fork, which would copy the sockets and whatever locks other threads hold.
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
        return self._pool.submit(work)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server to act on.
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    """A killed server cannot say that it is gone."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
