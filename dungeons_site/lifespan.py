"""Starts the rooms with whichever server runs the site, and saves them when it stops."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.urls import reverse

from dungeons_site import joining
from game.rooms.engine.runtime import Runtime
from game.rooms.storage import heartbeat


async def start_rooms() -> None:
    """Call it inside `joining.joined`, before the server accepts."""
    runtime = Runtime()
    heartbeat.label_connections(runtime.process)
    try:
        await runtime.start()
    except Exception as error:
        raise CommandError(f"Cannot start the rooms: {error}".splitlines()[0]) from error


async def stop_rooms() -> None:
    if runtime := Runtime.current:
        await runtime.stop()
        await runtime.layer.flush()


class Lifespan:
    """For a stock server: the ASGI lifespan protocol, or Daphne's stand-in for it."""

    def __init__(self) -> None:
        self._locks = ExitStack()
        self._thread = ThreadPoolExecutor(1)  # A lock is released by the thread that took it.

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        await receive()
        try:
            await self._start()
        except CommandError as error:
            await send({"type": "lifespan.startup.failed", "message": str(error)})
            return
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await self._stop()
        await send({"type": "lifespan.shutdown.complete"})

    def hook_into_daphne(self) -> None:
        """The `daphne` command sends no lifespan messages. Under any other this does nothing."""
        if "daphne.cli" not in sys.modules:
            return
        from daphne.server import reactor, twisted_loop
        from twisted.internet.defer import Deferred

        try:
            twisted_loop.run_until_complete(self._start())
        except CommandError as error:
            sys.exit(str(error))
        reactor.addSystemEventTrigger(
            "before",
            "shutdown",
            lambda: Deferred.fromFuture(twisted_loop.create_task(self._stop())),
        )

    async def _start(self) -> None:
        joined = self._thread.submit(self._locks.enter_context, joining.joined())
        secret = await asyncio.wrap_future(joined)
        await start_rooms()
        if secret:
            link = settings.PUBLIC_URL + reverse("first_admin", args=[secret])
            print(f"There is no admin yet. This link creates one: {link}", flush=True)

    async def _stop(self) -> None:
        await stop_rooms()
        await asyncio.wrap_future(self._thread.submit(self._locks.close))
