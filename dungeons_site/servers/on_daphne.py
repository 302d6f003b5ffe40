"""Daphne, with the limits and the start and stop hooks that it lacks.

Importing this installs Twisted's reactor. It leans on Daphne's and Twisted's internals, which
tests/server/test_servers.py exercises.
"""

import asyncio
import signal
import sys
import time
from collections.abc import Callable
from typing import Any

from daphne.server import Server  # isort: skip  It must be the first to import the reactor.
from daphne.http_protocol import WebRequest
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from django.core.management import CommandError
from twisted.internet import defer, reactor

from dungeons_site import lifespan
from dungeons_site.servers import common, gathering
from dungeons_site.servers.framing import framed, lone_text
from game.rooms import frames, limits
from game.rooms.sockets.transport import EXTENSION

_reactor: Any = reactor


def serve(application: Any, host: str, port: int, ready: Callable[[int], None]) -> None:
    """Until SIGINT or SIGTERM."""
    # A shell's background job ignores SIGINT, and Twisted, unlike uvicorn, would leave it so.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    server = _Server(application, host, port, ready)
    server.run()
    if server.failure:
        raise CommandError(server.failure)


class _Socket(WebSocketProtocol):  # type: ignore[misc]
    """Also a `game.rooms.sockets.transport.TunedTransport` and a `gathering.Source`."""

    _on_text: Callable[[str | None], None] | None = None
    _most_unsent = limits.UNSENT_BYTES

    def divert(self, receive: Callable[[str | None], None], at_once: bool) -> None:
        self._on_text = receive
        if not at_once:
            gathering.gather(self)

    @property
    def descriptor(self) -> int | None:
        transport = self.transport
        closing = not transport or transport.disconnecting or not transport.connected
        return None if closing else int(transport.fileno())

    def read_by_server(self, reads: bool) -> None:
        (self.transport.startReading if reads else self.transport.stopReading)()

    def connectionLost(self, reason: Any) -> None:
        gathering.forget(self)
        super().connectionLost(reason)

    def take_packet(self, data: bytes) -> None:
        try:
            if self._on_text and self._at_rest() and (text := lone_text(data)) is not None:
                self.last_ping = time.time()
                self._on_text(text)
            else:
                # Autobahn's `dataReceived` formats a debug line, colours and all, for each packet.
                self._dataReceived(data)
        except Exception:
            common.log.exception("a socket failed")
            self.transport.abortConnection()

    dataReceived = take_packet

    def _at_rest(self) -> bool:
        return self.state == self.STATE_OPEN and not (
            self.data or self.current_frame or self.inside_message or self.autoPingPending
        )

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        if self.state != self.STATE_OPEN:
            return
        if self._on_text:
            self.last_ping = time.time()
            self._on_text(None if isBinary else payload.decode())
        elif self.application_queue.qsize() > common.FRAMES_UNREAD:
            self._abort("floods")
        else:
            super().onMessage(payload, isBinary)

    def onPing(self, payload: bytes) -> None:
        if self._unsent() > self._most_unsent:
            self._abort("does not read")
        else:
            super().onPing(payload)

    def check_timeouts(self) -> None:
        # Daphne would ping again, and so forget the deadline of the ping before.
        if not self.autoPingPending:
            super().check_timeouts()

    def send(self, frame: bytes, binary: bool = False) -> None:
        if self.state == self.STATE_OPEN:
            self._write(framed(frame, binary))

    def _write(self, data: bytes) -> None:
        transport, unsent = self.transport, self._unsent()
        self._most_unsent = max(self._most_unsent, limits.UNSENT_BYTES + 2 * len(data))
        if unsent > self._most_unsent:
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

    def _fail_connection(self, code: int = 1001, reason: str = "") -> None:
        # Autobahn would either hang up with no code, or go on parsing what it has refused.
        if self.state == self.STATE_OPEN:
            self._write(b"\x88\x02" + code.to_bytes(2, "big"))
        super()._fail_connection(code, reason)

    def _unsent(self) -> int:
        transport = self.transport
        unsent: int = len(transport.dataBuffer) - transport.offset + transport._tempDataLen
        return unsent

    def _abort(self, why: str) -> None:
        if self.state != self.STATE_CLOSED:
            common.note_drop(self.client_addr[0], why)
            self.dropConnection(abort=True)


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
            self.transport.write(common.TOO_LARGE)
            self.channel.loseConnection()


class _Server(Server):  # type: ignore[misc]
    failure: str | None = None

    def __init__(self, application: Any, host: str, port: int, ready: Callable[[int], None]):
        interface = host.replace(":", r"\:")
        super().__init__(
            application,
            endpoints=[f"tcp:port={port}:interface={interface}:backlog={common.BACKLOG}"],
            websocket_timeout=-1,
            websocket_max_message_size=common.MESSAGE_BYTES,
            websocket_max_frame_size=common.MESSAGE_BYTES,
            websocket_handshake_timeout=common.HANDSHAKE_SECONDS,
            websocket_connect_timeout=common.HANDSHAKE_SECONDS,
            ping_interval=common.PING_AFTER_SECONDS,
            ping_timeout=common.PONG_SECONDS,
            ready_callable=self._prepare,
        )
        self._ready = ready
        self._ports: list[Any] = []

    def _prepare(self) -> None:
        self.ws_factory.protocol = _Socket
        # Autobahn rounds deadlines down to a whole second, so its default of 1 can be no time.
        self.ws_factory.setProtocolOptions(closeHandshakeTimeout=common.CLOSE_SECONDS)
        build = self.http_factory.buildProtocol

        def build_with_limit(address: Any) -> Any:
            most = common.CONNECTIONS_ON_WINDOWS
            if sys.platform == "win32" and len(_reactor.getReaders()) >= most:
                return None
            channel = build(address)
            channel.requestFactory = _Request
            return channel

        self.http_factory.buildProtocol = build_with_limit
        asyncio.get_event_loop().run_until_complete(lifespan.start_rooms())
        _reactor.callLater(0, self._ready, self.listening_addresses[0][1])

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if isinstance(protocol, _Socket):
            scope["extensions"] = {EXTENSION: protocol}
        return super().create_application(protocol, scope)

    def listen_success(self, port: Any) -> None:
        super().listen_success(port)
        self._ports.append(port)

    def listen_error(self, failure: Any) -> None:
        self.failure = failure.getErrorMessage()
        self.stop()

    def kill_all_applications(self) -> Any:
        async def stop() -> None:
            for port in self._ports:
                port.stopListening()
            await common.stop(self._hang_up, self._busy)
            running = [it.get("application_instance") for it in self.connections.values()]
            tasks = [task for task in running if task]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

        return defer.Deferred.fromFuture(asyncio.ensure_future(stop()))

    def _hang_up(self) -> None:
        for protocol in list(self.connections):
            if isinstance(protocol, _Socket):
                protocol.close(frames.TRY_AGAIN)

    def _busy(self) -> bool:
        return any("disconnected" not in details for details in self.connections.values())
