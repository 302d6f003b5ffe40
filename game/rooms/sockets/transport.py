"""The way out to one socket. Sending never waits, so a slow reader delays nobody."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Protocol

from game.rooms import frames, limits, metrics

EXTENSION = "dungeons.transport"
"""A server may put a `TunedTransport` under this key in the scope's extensions."""


class Transport(Protocol):
    def send(self, frame: bytes, binary: bool = False) -> None:
        """A text frame is given as UTF-8. Past `limits.UNSENT_BYTES`, drop the client."""

    def close(self, code: int) -> None:
        """Close after all that was sent before."""


class TunedTransport(Transport, Protocol):
    def divert(self, receive: Callable[[str | None], None], at_once: bool) -> None:
        """Call `receive` with each frame as it is read, and leave ASGI only the disconnect.

        A binary frame is None. This is called before the handshake is accepted. Unless it is
        wanted `at_once`, a frame may lie unread for up to `limits.GRID_SECONDS`.
        """


class AsgiTransport:
    """For any ASGI server, whose `send` may wait for the client."""

    def __init__(self, send: Callable[[Any], Awaitable[None]]) -> None:
        self._send = send
        self._queue: deque[tuple[dict[str, Any], int]] = deque()
        self._unsent = self._largest = 0
        self._closed = False
        self._sender: asyncio.Task[None] | None = None

    def send(self, frame: bytes, binary: bool = False) -> None:
        self._largest = max(self._largest, len(frame))
        if self._unsent > limits.UNSENT_BYTES + 2 * self._largest and not self._closed:
            metrics.SLOW_READERS.inc()
            self.close(frames.FLOODED)
        body = {"bytes": frame} if binary else {"text": frame.decode()}
        self._put({"type": "websocket.send", **body}, len(frame))

    def close(self, code: int) -> None:
        self._put({"type": "websocket.close", "code": code}, 0)
        self._closed = True

    def _put(self, message: dict[str, Any], size: int) -> None:
        if not self._closed:
            self._unsent += size
            self._queue.append((message, size))
            self._sender = self._sender or asyncio.create_task(self._send_queued())

    async def _send_queued(self) -> None:
        # Each server has its own error for a client that has gone. The consumer is told anyway.
        with suppress(Exception):
            while self._queue:
                message, size = self._queue.popleft()
                await self._send(message)
                self._unsent -= size
            self._sender = None
