import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import IO

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, StreamingHttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.views import player_of
from game.lobby import download

_CHUNK_BYTES = 1 << 16


@never_cache
@login_required
@require_safe
def data(request: HttpRequest) -> StreamingHttpResponse:
    """By way of a file, so that a slow client holds no database connection."""
    player = player_of(request)
    with ExitStack() as on_failure:
        # Not in /tmp, which may be in memory.
        file = on_failure.enter_context(TemporaryFile(dir=settings.DATA_DIR))
        file.writelines(piece.encode() for piece in download.as_json(player))
        on_failure.pop_all()
    name = f"dungeons-online-{player.username}-{timezone.now().date()}.json"
    headers = {
        "Content-Disposition": content_disposition_header(True, name),
        "Content-Length": str(file.tell()),
    }
    return StreamingHttpResponse(_chunks(file), "application/json", headers=headers)


async def _chunks(file: IO[bytes]) -> AsyncIterator[bytes]:
    """Under ASGI, `FileResponse` would read the whole file into memory."""
    with file:
        file.seek(0)
        while chunk := await asyncio.to_thread(file.read, _CHUNK_BYTES):
            yield chunk
