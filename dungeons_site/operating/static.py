"""Static files at `/static/v-DIGEST/…`, which browsers may keep for good.

One digest covers all files. Django's hashed names would need a build step, and would not reach
the addresses that scripts put together, whereas relative imports stay under a prefix.
"""

import hashlib
import re
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponseBase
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
    async def __call__(self, request: HttpRequest) -> HttpResponseBase:
        """Another version, as during an upgrade, gets today's file, which is not to be kept."""
        if version := _VERSIONED.search(request.path_info):
            request.path_info = request.path_info.replace(version[0], "", 1)
        response: HttpResponseBase = await super().__call__(request)
        if version and response.status_code < 400 and version[0] == version_prefix():
            response["Cache-Control"] = "public, max-age=31536000, immutable"
        return response
