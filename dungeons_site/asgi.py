"""The whole site, for `serve` or a stock `daphne` or `uvicorn`."""

import os
from importlib import import_module
from typing import Any

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.urls import re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dungeons_site.settings")
django.setup(set_prefix=False)

from dungeons_site.lifespan import Lifespan  # noqa: E402
from dungeons_site.operating.pages import Pages  # noqa: E402
from dungeons_site.operating.probes import Probes  # noqa: E402
from dungeons_site.operating.proxies import BehindProxies  # noqa: E402
from game.rooms.sockets.auth import AuthMiddleware  # noqa: E402


async def _no_such_socket(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


_apps = [*settings.GAMES, "game.parties"]
_routes = [it for app in _apps for it in import_module(f"{app}.consumers").routes]
_routes.append(re_path(r"", _no_such_socket))  # type: ignore[arg-type]
_lifespan = Lifespan()

application = ProtocolTypeRouter(
    {
        "http": BehindProxies(Probes(Pages()), settings.TRUSTED_PROXIES),
        "websocket": BehindProxies(AuthMiddleware(URLRouter(_routes)), settings.TRUSTED_PROXIES),
        "lifespan": _lifespan,
    }
)
_lifespan.hook_into_daphne()
