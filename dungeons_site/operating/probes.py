"""`/healthz` and `/metrics`.

They are answered before Django, so they need no database, thread, host name or HTTPS.
"""

import hmac
from typing import Any

from django.conf import settings
from prometheus_client.exposition import choose_encoder
from prometheus_client.registry import REGISTRY

from dungeons_site.operating.replies import Reply
from game.rooms import metrics
from game.rooms.engine.runtime import Runtime


class Probes:
    def __init__(self, pages: Any) -> None:
        self._pages = pages

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["path"] == "/healthz":
            reply = _health()
        elif scope["path"] == "/metrics" and settings.METRICS_TOKEN:
            reply = _metrics(dict(scope["headers"]))
        else:
            await self._pages(scope, receive, send)
            return
        if scope["method"] not in ("GET", "HEAD"):
            reply = Reply(405, b"use GET\n", {"Allow": "GET, HEAD"})
        await reply.send(scope, send)


def _services(runtime: Runtime) -> dict[str, bool]:
    """Whether each can be reached."""
    redis = getattr(runtime.layer, "redis", None)
    return {"database": runtime.database_up} | ({"redis": redis.up} if redis else {})


def _health() -> Reply:
    if not (runtime := Runtime.current):
        return Reply(503, b"stopping\n")
    if troubles := [name for name, up in _services(runtime).items() if not up]:
        return Reply(503, "".join(f"{it} is away\n" for it in troubles).encode())
    return Reply(200, b"ok\n")


def _metrics(headers: dict[bytes, bytes]) -> Reply:
    scheme, _, token = headers.get(b"authorization", b"").partition(b" ")
    right = hmac.compare_digest(token.strip(), settings.METRICS_TOKEN.encode())
    if not (right and scheme.lower() == b"bearer"):
        return Reply(401, b"send METRICS_TOKEN as a bearer token\n", {"WWW-Authenticate": "Bearer"})
    for service, up in _services(Runtime.current).items() if Runtime.current else ():
        metrics.AWAY.labels(service).set(not up)
    encode, content_type = choose_encoder(headers.get(b"accept", b"").decode("latin1"))
    return Reply(200, encode(REGISTRY), {"Content-Type": content_type})
