"""The limits of either server, and the steps by which it stops."""

import asyncio
import contextlib
import logging
import os
import sys
import threading
from collections.abc import Callable

from dungeons_site import lifespan
from game.rooms import metrics

log = logging.getLogger("game.server")

# Above the frame limit, so that a frame which is merely too long gets an error and not a hang-up.
MESSAGE_BYTES = 256 * 1024
FRAMES_UNREAD = 1000
HEAD_BYTES = 16 * 1024
BACKLOG = 1024
# There the event loop is built on select(), which raises past 512 sockets.
CONNECTIONS_ON_WINDOWS = 500
# Together: a phone that lost its signal counts as dropped within 20 s.
PING_AFTER_SECONDS = 8
PONG_SECONDS = 10
HANDSHAKE_SECONDS = 20
# For the answer to a close frame. The reset that follows can cost the client the close code.
CLOSE_SECONDS = 3
IDLE_SECONDS = 60
LAST_WORDS_SECONDS = 2
STOP_SECONDS = 20

_REFUSAL = b"HTTP/1.1 %s\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"
BAD_REQUEST = _REFUSAL % b"400 Bad Request"
FORBIDDEN = _REFUSAL % b"403 Forbidden"
TOO_LARGE = _REFUSAL % b"413 Content Too Large"
SERVER_ERROR = _REFUSAL % b"500 Internal Server Error"


async def stop(hang_up: Callable[[], None], busy: Callable[[], bool]) -> None:
    """Call it once nothing listens. Pages and frames that are under way get a moment to arrive."""
    log.info("stopping")
    deadline = threading.Timer(STOP_SECONDS, _give_up)
    deadline.daemon = True
    deadline.start()
    await lifespan.stop_rooms()
    hang_up()
    for _ in range(LAST_WORDS_SECONDS * 50):
        if not busy():
            break
        await asyncio.sleep(0.02)


def _give_up() -> None:
    """Python would wait for ever for a thread in a hung query. All that was confirmed is stored."""
    log.error("could not stop in %d s, and exits without waiting", STOP_SECONDS)
    os._exit(1)


def note_drop(address: str, why: str) -> None:
    log.warning("a client at %s %s, and is dropped", address, why)
    (metrics.FLOODERS if why == "floods" else metrics.SLOW_READERS).inc()


def allow_many_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
