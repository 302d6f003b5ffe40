"""uvicorn, with Daphne's limits and our own WebSocket.

It leans on uvicorn's internals, which tests/server/test_servers.py exercises.
"""

import asyncio
import socket
import sys
from collections.abc import Callable
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import CommandError
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from dungeons_site import lifespan
from dungeons_site.servers import common
from dungeons_site.servers.websocket import WebSocket
from game.rooms import frames


def serve(application: Any, host: str, port: int, ready: Callable[[int], None]) -> None:
    """Until SIGINT or SIGTERM."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=common.BACKLOG, dualstack_ipv6=host == "::"
        )
    except OSError as error:
        raise CommandError(f"Couldn't listen on {host}:{port}: {error}") from error
    config = uvicorn.Config(
        application,
        interface="asgi3",
        http=_Http,
        ws=WebSocket,
        lifespan="off",
        backlog=common.BACKLOG,
        timeout_keep_alive=common.IDLE_SECONDS,
        # uvicorn would read these from the environment, and believe any proxy on this machine.
        workers=1,
        proxy_headers=False,
        log_config=None,
        log_level="error",
        access_log=False,
    )
    with listener:
        _Server(config, ready).run([listener])


class _Http(HttpToolsProtocol):
    """uvicorn bounds neither a request's head, nor its body, nor the wait for either."""

    _head = 0
    _body = 0
    _in_head = True
    _seconds = 0

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        if sys.platform == "win32" and len(self.connections) > common.CONNECTIONS_ON_WINDOWS:
            transport.close()

    def data_received(self, data: bytes) -> None:
        self._seconds = 0
        was_in_head, request = self._in_head, self.cycle
        super().data_received(data)
        if was_in_head and self._in_head and request is self.cycle:
            self._head += len(data)
            if self._head > common.HEAD_BYTES:
                self._refuse(common.BAD_REQUEST)

    def on_headers_complete(self) -> None:
        self._in_head, self._head, self._body = False, 0, 0
        if len(self.url) + sum(len(a) + len(b) for a, b in self.headers) > common.HEAD_BYTES:
            self._refuse(common.BAD_REQUEST)
        self._check_body(int(dict(self.headers).get(b"content-length", 0)))
        if not self.transport.is_closing():
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._body += len(body)
        self._check_body(self._body)
        if not self.transport.is_closing():
            super().on_body(body)

    def on_message_complete(self) -> None:
        self._in_head = True
        if not self.transport.is_closing():
            super().on_message_complete()

    def handle_websocket_upgrade(self) -> None:
        if not self.transport.is_closing():
            super().handle_websocket_upgrade()
            self._head = -sys.maxsize  # The connection is no longer ours to refuse.
            del self.parser  # They refer to each other, and would wait for a full collection.

    def count_second(self) -> None:
        answering = self.cycle and not self.cycle.more_body and not self.cycle.response_complete
        self._seconds = 0 if answering else self._seconds + 1
        if self._seconds > common.IDLE_SECONDS:
            self.transport.abort()

    def _check_body(self, size: int) -> None:
        if size > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self._refuse(common.TOO_LARGE)

    def _refuse(self, response: bytes) -> None:
        if not self.transport.is_closing():
            self.transport.write(response)
            self.transport.close()


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, ready: Callable[[int], None]) -> None:
        super().__init__(config)
        self._ready = ready
        self._connections: set[Any] = self.server_state.connections

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        assert sockets
        await lifespan.start_rooms()
        await super().startup(sockets)
        self._ready(sockets[0].getsockname()[1])

    async def on_tick(self, counter: int) -> bool:
        if counter % 10 == 0:
            for connection in list(self._connections):
                connection.count_second()
        return await super().on_tick(counter)

    def handle_exit(self, sig: int, frame: Any) -> None:
        self.should_exit = True  # uvicorn's own would die of the signal afterwards.

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for server in self.servers:
            server.close()
        await common.stop(self._hang_up, lambda: bool(self._connections))
        for task in (tasks := list(self.server_state.tasks)):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _hang_up(self) -> None:
        for connection in list(self._connections):
            if isinstance(connection, WebSocket):
                connection.close(frames.TRY_AGAIN)
            else:
                connection.shutdown()
