"""Background tasks, which are kept until they end."""

import asyncio
import contextvars
import logging
from collections.abc import Awaitable, Collection, Coroutine
from typing import Any

from game.core.contract import Json
from game.rooms.engine.outbox import group_of

log = logging.getLogger(__name__)


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def __bool__(self) -> bool:
        return bool(self._running)

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        # A fresh context, or the task would inherit that of whichever request first needed it.
        task = asyncio.create_task(work, context=contextvars.Context())
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return task

    async def end(self, patience: float = 0) -> None:
        """Cancel those that have not ended by themselves after that many seconds."""
        if self._running and patience:
            await asyncio.wait(self._running, timeout=patience)
        # Until it takes: Python 3.11's `wait_for`, which Redis's client uses, may swallow one.
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running, timeout=0.1)


class Sender(Tasks):
    """Calls to the channel layer for code that cannot wait. They start in the order given."""

    def __init__(self, layer: Any) -> None:
        super().__init__()
        self._layer = layer

    def send(self, channel: str, message: Json) -> None:
        self.soon(self._layer.send(channel, message))

    def reset(self, room_id: str, sessions: Collection[str]) -> None:
        """Have these sessions join the room again."""
        if sessions:
            message = {"type": "room.reset", "sessions": dict.fromkeys(sessions)}
            self.soon(self._layer.group_send(group_of(room_id), message))

    def soon(self, call: Awaitable[None]) -> None:
        self.start(best_effort(call))


async def best_effort(call: Awaitable[None]) -> None:
    """A failure of the channel layer is a lost message, which the sessions notice and mend."""
    try:
        await call
    except Exception:
        log.exception("the channel layer failed")
