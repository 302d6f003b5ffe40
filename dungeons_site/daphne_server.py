"""Daphne, with the limits and the start and stop hooks that it lacks.

Importing this installs Twisted's reactor. It leans on Daphne's and Twisted's internals, which
tests/server/test_limits.py exercises.
"""

import asyncio
import contextlib
import logging
import sys
from collections.abc import Callable
from typing import Any

from daphne.server import Server  # isort: skip  It must be the first to import the reactor.
from daphne.http_protocol import WebRequest
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from twisted.internet import defer, reactor

from game.rooms import limits
from game.rooms.hub import Hub
from game.rooms.wire import EXTENSION

log = logging.getLogger("game.server")
_reactor: Any = reactor

# Above the frame limit, so that a frame which is merely too long gets an error and not a hang-up.
_FRAME_BYTES_READ = 256 * 1024
_FRAMES_UNREAD = 1000
_BACKLOG = 1024
# There the event loop is built on select(), which raises past 512 sockets.
_CONNECTIONS_ON_WINDOWS = 500


class _Socket(WebSocketProtocol):  # type: ignore[misc]
    """Also a `game.rooms.wire.FastWire`."""

    _hear: Callable[[str | None], None] | None = None

    def divert(self, hear: Callable[[str | None], None]) -> None:
        self._hear = hear

    def dataReceived(self, data: bytes) -> None:
        # Autobahn's own version formats a debug line, colours and all, for every packet.
        self._dataReceived(data)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        if self._hear:
            self._hear(None if isBinary else payload.decode())
        elif self.application_queue.qsize() > _FRAMES_UNREAD:
            self._abort("floods")
        else:
            super().onMessage(payload, isBinary)

    def send(self, frame: bytes, binary: bool = False) -> None:
        if self.state != self.STATE_OPEN:
            return
        data, transport = _header(len(frame), binary) + frame, self.transport
        unsent = len(transport.dataBuffer) - transport.offset + transport._tempDataLen
        if unsent > limits.UNSENT_BYTES:
            self._abort("does not read")
            return
        if not unsent and transport.connected:
            # Twisted would first ask the selector, at three more system calls a frame.
            sent = transport.writeSomeData(data)
            if isinstance(sent, int):
                data = data[sent:]
        if data:
            transport.write(data)

    def close(self, code: int) -> None:
        if self.state == self.STATE_OPEN:
            self.sendClose(code=code)

    def _abort(self, why: str) -> None:
        if self.state != self.STATE_CLOSED:
            log.warning("a client at %s %s, and is dropped", self.client_addr[0], why)
            self.dropConnection(abort=True)


def _header(length: int, binary: bool) -> bytes:
    kind = b"\x82" if binary else b"\x81"
    if length < 126:
        return kind + bytes([length])
    if length < 1 << 16:
        return kind + b"\x7e" + length.to_bytes(2, "big")
    return kind + b"\x7f" + length.to_bytes(8, "big")


class _Request(WebRequest):  # type: ignore[misc]
    """Twisted takes in a whole body before Django may look at its size."""

    _received = 0
    _refused = False

    def gotLength(self, length: int | None) -> None:
        super().gotLength(0)  # In memory: nothing large is kept.
        self._check(length or 0)

    def handleContentChunk(self, data: bytes) -> None:
        self._received += len(data)
        self._check(self._received)
        if not self._refused:
            super().handleContentChunk(data)

    def requestReceived(self, *request_line: bytes) -> None:
        if not self._refused:
            super().requestReceived(*request_line)

    def _check(self, size: int) -> None:
        if size > settings.DATA_UPLOAD_MAX_MEMORY_SIZE and not self._refused:
            self._refused = True
            self.transport.write(
                b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"
            )
            self.channel.loseConnection()


class SiteServer(Server):  # type: ignore[misc]
    """Serves until SIGINT or SIGTERM. Afterwards `failure` says why it could not, if so."""

    failure: str | None = None

    def __init__(self, application: Any, host: str, port: int, ready: Callable[[int], None]):
        interface = host.replace(":", r"\:")
        super().__init__(
            application,
            endpoints=[f"tcp:port={port}:interface={interface}:backlog={_BACKLOG}"],
            websocket_timeout=-1,
            websocket_max_message_size=_FRAME_BYTES_READ,
            websocket_max_frame_size=_FRAME_BYTES_READ,
            # Together: a phone that lost its signal counts as dropped within 20 s.
            ping_interval=8,
            ping_timeout=10,
            ready_callable=self._prepare,
        )
        self._ready = ready
        self._hub = Hub()
        _allow_many_files()

    def _prepare(self) -> None:
        self.ws_factory.protocol = _Socket
        build = self.http_factory.buildProtocol

        def build_with_limit(address: Any) -> Any:
            if sys.platform == "win32" and len(_reactor.getReaders()) >= _CONNECTIONS_ON_WINDOWS:
                return None
            channel = build(address)
            channel.requestFactory = _Request
            return channel

        self.http_factory.buildProtocol = build_with_limit
        # Before the reactor runs, so that no socket is accepted with no hub to take it.
        try:
            asyncio.get_event_loop().run_until_complete(self._hub.start())
        except Exception as error:
            raise SystemExit(f"Cannot start the rooms: {error}") from error
        _reactor.callLater(0, self._ready, self.listening_addresses[0][1])

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if isinstance(protocol, _Socket):
            scope["extensions"] = {EXTENSION: protocol}
        return super().create_application(protocol, scope)

    def listen_error(self, failure: Any) -> None:
        self.failure = failure.getErrorMessage()
        self.stop()

    def kill_all_applications(self) -> Any:
        async def stop() -> None:
            await self._hub.stop()
            running = [it.get("application_instance") for it in self.connections.values()]
            tasks = [task for task in running if task]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

        return defer.Deferred.fromFuture(asyncio.ensure_future(stop()))


def _allow_many_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
