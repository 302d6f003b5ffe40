"""The way out to one socket. Sending never waits, so a slow reader holds up nobody."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, Protocol

from game.rooms import frames, limits, metrics

EXTENSION = "dungeons.wire"
"""A server may put a `FastWire` under this key in the scope's extensions."""


class Wire(Protocol):
    def send(self, frame: bytes, binary: bool = False) -> None:
        """A text frame is given as UTF-8. Past `limits.UNSENT_BYTES`, drop the client."""

    def close(self, code: int) -> None:
        """Close after all that was sent before."""


class FastWire(Wire, Protocol):
    def divert(self, hear: Callable[[str | None], None], at_once: bool) -> None:
        """Call `hear` with each frame as it is read, and leave `receive()` only the disconnect.

        A binary frame is None. This is called before the handshake is accepted. Unless it is
        wanted `at_once`, a frame may lie unread for up to `limits.GRID_SECONDS`.
        """


class AsgiWire:
    """A wire for any ASGI server. `pump` has to be running."""

    def __init__(self, send: Callable[[Any], Awaitable[None]]) -> None:
        self._send = send
        self._queue: asyncio.Queue[tuple[bytes, bool] | int] = asyncio.Queue()
        self._unsent = 0
        self._closed = False

    def send(self, frame: bytes, binary: bool = False) -> None:
        if self._unsent > limits.UNSENT_BYTES and not self._closed:
            metrics.SLOW_READERS.inc()
            self.close(frames.FLOODED)
        if not self._closed:
            self._unsent += len(frame)
            self._queue.put_nowait((frame, binary))

    def close(self, code: int) -> None:
        if not self._closed:
            self._closed = True
            self._queue.put_nowait(code)

    async def pump(self) -> None:
        while not isinstance(item := await self._queue.get(), int):
            frame, binary = item
            body = {"bytes": frame} if binary else {"text": frame.decode()}
            await self._send({"type": "websocket.send", **body})
            self._unsent -= len(frame)
        await self._send({"type": "websocket.close", "code": item})
