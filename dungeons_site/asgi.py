"""The site as an ASGI application. Whoever serves it also starts a `game.rooms.hub.Hub`."""

import os
from importlib import import_module
from typing import Any

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.urls import re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dungeons_site.settings")
django.setup(set_prefix=False)

from dungeons_site.operating.pages import Pages  # noqa: E402
from dungeons_site.operating.probes import Probes  # noqa: E402
from dungeons_site.operating.proxies import BehindProxies  # noqa: E402


async def _no_such_socket(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


_sockets = [it for game in settings.GAMES for it in import_module(f"{game}.consumers").routes]
_sockets.append(re_path(r"", _no_such_socket))  # type: ignore[arg-type]
_site = ProtocolTypeRouter({"http": Probes(Pages()), "websocket": URLRouter(_sockets)})
application = BehindProxies(_site, settings.TRUSTED_PROXIES)
