"""A WebSocket for uvicorn that is also a `game.rooms.sockets.transport.TunedTransport`."""

import asyncio
import contextvars
import logging
import socket
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

from uvicorn.protocols.utils import get_local_addr, get_remote_addr
from websockets.frames import Close, CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.server import ServerProtocol

from dungeons_site.servers import common, gathering
from dungeons_site.servers.common import log
from dungeons_site.servers.framing import framed, lone_text
from dungeons_site.servers.reading import Reader, Violation
from game.rooms import limits
from game.rooms.sockets.transport import EXTENSION

_NEW, _ASKED, _OPEN, _CLOSING, _DONE = range(5)
_CLOSING_SECONDS = 2
# A client's malformed handshake is not worth a line in the log.
_QUIET = logging.Logger("websockets", logging.CRITICAL)


class WebSocket(asyncio.Protocol):
    """uvicorn hands it the connection, and the head of the request as the first packet."""

    _transport: asyncio.Transport

    def __init__(self, config: Any, server_state: Any, app_state: Any) -> None:
        self._application = config.loaded_app
        self._server = server_state
        self._state = _NEW
        self._acceptance = b""
        self._reader: Reader | None = None
        """There is one only in the middle of a message."""
        self._on_text: Callable[[str | None], None] = self._keep
        self._unread: list[dict[str, Any]] = [{"type": "websocket.connect"}]
        self._waiter: asyncio.Future[None] | None = None
        self._full = False
        self._largest = 0
        self._seconds = 0
        """Since the client was last heard while open, or else since the state began."""
        self._close_code: int = CloseCode.ABNORMAL_CLOSURE

    # For the consumer

    def divert(self, receive: Callable[[str | None], None], at_once: bool) -> None:
        self._on_text = receive
        if not at_once:
            gathering.gather(self)

    def send(self, frame: bytes, binary: bool = False) -> None:
        if self._state == _OPEN:
            self._write(framed(frame, binary))

    def close(self, code: int) -> None:
        if self._state == _OPEN:
            self._state, self._seconds = _CLOSING, 0
            self._control(Opcode.CLOSE, code.to_bytes(2, "big"))
        elif self._state == _ASKED:
            self._refuse(common.FORBIDDEN)

    # The gatherer's source

    @property
    def descriptor(self) -> int | None:
        return None if self._transport.is_closing() else self._descriptor

    def read_by_server(self, reads: bool) -> None:
        (self._transport.resume_reading if reads else self._transport.pause_reading)()

    def take_packet(self, packet: bytes) -> None:
        try:
            self.data_received(packet)
        except Exception:
            log.exception("a socket failed")
            self._abort()

    # The transport

    def connection_made(self, transport: Any) -> None:
        self._transport = transport
        self._descriptor: int = transport.get_extra_info("socket").fileno()
        transport.set_write_buffer_limits(limits.UNSENT_BYTES, limits.UNSENT_BYTES)
        transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._server.connections.add(self)

    def data_received(self, data: bytes) -> None:
        if self._state == _OPEN:
            self._seconds = 0
            if not self._reader and (text := lone_text(data)) is not None:
                self._on_text(text)
            else:
                self._read(data)
        elif self._state == _CLOSING:
            self._read(data)
        elif self._state == _NEW:
            self._handshake(data)
        elif self._state == _ASKED:  # A client has to wait for the answer.
            self._refuse(common.BAD_REQUEST)

    def pause_writing(self) -> None:
        self._full = True

    def resume_writing(self) -> None:
        self._full = False

    def connection_lost(self, exc: Exception | None) -> None:
        self._state, self._reader, self._on_text = _DONE, None, _ignore
        self._server.connections.discard(self)
        gathering.forget(self)
        self._queue({"type": "websocket.disconnect", "code": self._close_code})

    def count_second(self) -> None:
        """Counted and not timed, so that a stall of the server drops no client."""
        self._seconds += 1
        if self._state == _OPEN:
            if self._seconds == common.PING_AFTER_SECONDS:
                self._control(Opcode.PING, b"")
            elif self._seconds >= common.PING_AFTER_SECONDS + common.PONG_SECONDS:
                self._abort()
        elif self._seconds >= (
            common.HANDSHAKE_SECONDS if self._state == _ASKED else _CLOSING_SECONDS
        ):
            self._abort()

    def _handshake(self, head: bytes) -> None:
        handshake = ServerProtocol(logger=_QUIET)
        handshake.receive_data(head)
        request = next(iter(handshake.events_received()), None)
        if not isinstance(request, Request) or not request.path.isascii():
            self._refuse(common.BAD_REQUEST)
        elif (response := handshake.accept(request)).status_code != 101:
            self._refuse(response.serialize())
        else:
            self._state, self._acceptance = _ASKED, response.serialize()
            running = self._run(self._scope(request))
            task = asyncio.create_task(running, context=contextvars.Context())
            self._server.tasks.add(task)
            task.add_done_callback(self._server.tasks.discard)

    def _scope(self, request: Request) -> dict[str, Any]:
        path, _, query = request.path.partition("?")
        return {
            "type": "websocket",
            "asgi": {"version": "3.0"},
            "path": unquote(path),
            "raw_path": path.encode(),
            "query_string": query.encode(),
            "headers": [
                (name.lower().encode(), value.encode("latin1", "surrogateescape"))
                for name, value in request.headers.raw_items()
            ],
            "client": get_remote_addr(self._transport),
            "server": get_local_addr(self._transport),
            "extensions": {EXTENSION: self},
        }

    def _read(self, data: bytes) -> None:
        reader = self._reader or Reader()
        try:
            for message in reader.read(data):
                if isinstance(message, Close):
                    self._answer_close(message)
                elif self._state != _OPEN:
                    continue
                elif not isinstance(message, Frame):
                    self._on_text(message)
                elif message.opcode is Opcode.PING:
                    self._control(Opcode.PONG, bytes(message.data))
                if self._state == _DONE:
                    return
        except Violation as violation:
            self.close(violation.code)
            if self._state != _DONE:
                # Closing with input unread would reset the connection, and lose the code.
                self._state = _DONE
                self._transport.write_eof()
        else:
            self._reader = None if reader.between_messages else reader

    def _answer_close(self, close: Close) -> None:
        self._close_code = close.code
        self.close(CloseCode.NORMAL_CLOSURE)
        self._state = _DONE
        self._transport.close()

    def _control(self, opcode: Opcode, payload: bytes) -> None:
        self._write(Frame(opcode, payload).serialize(mask=False))

    def _write(self, data: bytes) -> None:
        if self._full:
            self._drop("does not read")
            return
        try:
            if len(data) > self._largest:
                self._largest = len(data)
                most = limits.UNSENT_BYTES + 2 * len(data)
                self._transport.set_write_buffer_limits(most, most)
            self._transport.write(data)
        except RuntimeError:  # uvloop has closed it, and has yet to tell us.
            self._state = _DONE

    def _refuse(self, response: bytes) -> None:
        self._state, self._seconds = _DONE, 0
        self._write(response)
        self._transport.close()

    def _drop(self, why: str) -> None:
        address = get_remote_addr(self._transport) or ["?"]
        common.note_drop(address[0], why)
        self._abort()

    def _abort(self) -> None:
        self._state = _DONE
        self._transport.abort()

    # The application

    async def _run(self, scope: dict[str, Any]) -> None:
        try:
            await self._application(scope, self._asgi_receive, self._asgi_send)
        except Exception:
            log.exception("a socket failed")
            if self._state == _ASKED:
                self._refuse(common.SERVER_ERROR)
            self.close(CloseCode.INTERNAL_ERROR)
        else:
            self.close(CloseCode.NORMAL_CLOSURE)

    async def _asgi_receive(self) -> dict[str, Any]:
        while not self._unread:
            self._waiter = asyncio.get_running_loop().create_future()
            await self._waiter
        return self._unread.pop(0)

    async def _asgi_send(self, message: dict[str, Any]) -> None:
        if message["type"] == "websocket.close":
            self.close(message.get("code") or CloseCode.NORMAL_CLOSURE)
        elif message["type"] == "websocket.send":
            text = message.get("text")
            self.send(message["bytes"] if text is None else text.encode(), text is None)
        elif self._state == _ASKED:
            self._state, self._seconds = _OPEN, 0
            self._write(self._acceptance)
            self._acceptance = b""

    def _keep(self, text: str | None) -> None:
        if len(self._unread) > common.FRAMES_UNREAD:
            self._drop("floods")
        else:
            # No game reads a binary frame, so only the fact of one is passed on.
            body = {"bytes": b""} if text is None else {"text": text}
            self._queue({"type": "websocket.receive", **body})

    def _queue(self, message: dict[str, Any]) -> None:
        self._unread.append(message)
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)


def _ignore(text: str | None) -> None:
    """Takes the consumer's place, so that neither keeps the other in memory."""
