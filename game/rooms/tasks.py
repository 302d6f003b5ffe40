"""Background tasks that are kept until they end, and then ended together."""

import asyncio
import contextvars
from collections.abc import Coroutine
from typing import Any


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        # A fresh context, or the task would inherit that of whichever request first needed it.
        task = asyncio.create_task(work, context=contextvars.Context())
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    async def end(self, patience: float = 0) -> None:
        """Cancel those that have not ended by themselves after that many seconds."""
        if self._running and patience:
            await asyncio.wait(self._running, timeout=patience)
        # Until it takes: Python 3.11's `wait_for`, which Redis's client uses, may swallow one.
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running, timeout=0.1)
