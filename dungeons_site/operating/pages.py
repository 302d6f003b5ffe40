"""Django's pages, a few at a time.

Left alone, Django gives every request a thread and a database connection, however many come.
"""

import asyncio
import contextvars
import logging
from collections.abc import Callable
from io import BytesIO
from typing import IO, Any

from asgiref.sync import ThreadSensitiveContext, sync_to_async
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.db import connections
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseNotFound

from dungeons_site.operating import outages
from game.rooms import clock
from game.rooms.engine.runtime import Runtime

log = logging.getLogger(__name__)

AT_ONCE = 12
QUEUE_SECONDS = 30
OUTAGE_SECONDS = 5
"""How long a page is waited for, if the rooms cannot reach the database either."""


class Pages(ASGIHandler):
    """The semaphore covers only the view, so a slow upload or download holds no slot."""

    def __init__(self) -> None:
        super().__init__()
        self._turns = asyncio.Semaphore(AT_ONCE)
        self._working: set[asyncio.Task[Any]] = set()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Django's own would start a thread for every request that waits, only to send signals.
        await self.handle(scope, receive, send)

    def create_request(self, scope: Any, body_file: IO[bytes]) -> Any:
        # Django closes its file when the client leaves, and the view may still be running.
        return super().create_request(scope, BytesIO(body_file.read()))

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        if _is_static(request):
            return await super().get_response_async(request)
        came_at, bad_signs = clock.now(), 0
        # In a context of its own, to have a thread that outlasts the request if it must.
        page = asyncio.create_task(self._take_turn(request), context=contextvars.Context())
        try:
            while not (await asyncio.wait([page], timeout=1))[0]:
                waited = clock.now() - came_at
                crowded = waited > QUEUE_SECONDS and page not in self._working
                # A single failed check may only mean that this process was stalled.
                bad_signs = bad_signs + 1 if _database_hangs() else 0
                if crowded or (waited > OUTAGE_SECONDS and bad_signs > 1):
                    why = "too many are waiting" if crowded else "the database does not answer"
                    log.error("a page was not served", exc_info=TimeoutError(why))
                    return outages.unavailable(request)
            return page.result()
        finally:
            # A thread cannot be stopped, so it keeps its slot while it has a connection.
            if page not in self._working:
                page.cancel()

    async def _take_turn(self, request: HttpRequest) -> HttpResponseBase:
        async with self._turns, ThreadSensitiveContext():
            page = asyncio.current_task()
            assert page
            self._working.add(page)
            page.add_done_callback(self._working.discard)
            try:
                return await super().get_response_async(request)
            finally:
                await sync_to_async(connections.close_all)()


def end_static_misses(
    view: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Static files skip the semaphore, so a missing one must not reach the database."""
    return lambda request: HttpResponseNotFound() if _is_static(request) else view(request)


def _is_static(request: HttpRequest) -> bool:
    return request.path.startswith(settings.STATIC_URL)


def _database_hangs() -> bool:
    return Runtime.current is not None and not Runtime.current.database_up
