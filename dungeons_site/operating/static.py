"""Static files at `/static/v-DIGEST/…`, which browsers may keep for good.

One digest covers all files. Django's hashed names would need a build step, and would not reach
the addresses that scripts put together, whereas relative imports stay under a prefix.
"""

import asyncio
import hashlib
import re
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from servestatic.middleware import ServeStaticMiddleware

_VERSIONED = re.compile(rf"(?<=^{re.escape(settings.STATIC_URL)})v-[0-9a-f]+/")


@cache
def version_prefix() -> str:
    """By content, so that servers on different machines agree."""
    found = {name: at.path(name) for it in finders.get_finders() for name, at in it.list([])}
    digest = hashlib.sha256()
    for name, path in sorted(found.items()):
        digest.update(name.encode() + Path(path).read_bytes())
    return f"v-{digest.hexdigest()[:12]}/"


class VersionedStaticStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        # With DEBUG, files are edited while the server runs.
        return super().url(name if settings.DEBUG else f"{version_prefix()}{name}")


class VersionedStaticMiddleware(ServeStaticMiddleware):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self.unprepared: dict[str, tuple[str, dict[str, Any]]] = {}
        """By URL, the arguments of `add_file_to_dictionary` for files not yet requested."""
        super().__init__(*args, **kwargs)

    def add_file_to_dictionary(self, url: str, path: str, **options: Any) -> None:
        """Put off until the first request. Preparing every file was a third of a server's start."""
        self.unprepared[url] = path, options

    async def __call__(self, request: HttpRequest) -> HttpResponseBase:
        """Another version, as during an upgrade, gets today's file, which is not to be kept."""
        if version := _VERSIONED.search(request.path_info):
            request.path_info = request.path_info.replace(version[0], "", 1)
        if file := self.unprepared.pop(request.path_info, None):
            super().add_file_to_dictionary(request.path_info, file[0], **file[1])
        response: HttpResponseBase = await super().__call__(request)
        if version and response.status_code < 400 and version[0] == version_prefix():
            response["Cache-Control"] = "public, max-age=31536000, immutable"
        return response

    @staticmethod
    async def aserve(static_file: Any, request: HttpRequest) -> HttpResponse:
        """In one read, since all are small. ServeStatic would start a thread to stream each."""
        return await asyncio.to_thread(_read, static_file, request)


def _read(static_file: Any, request: HttpRequest) -> HttpResponse:
    found = static_file.get_response(request.method, request.META)
    response = HttpResponse(status=found.status)
    del response["Content-Type"]
    for name, value in found.headers:
        if value is not None:
            response[name] = value
    if found.file:
        with closing(found.file) as file:
            response.content = file.read()
    return response
