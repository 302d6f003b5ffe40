"""The site as an ASGI application. Whoever serves it also starts a `game.rooms.hub.Hub`."""

import os
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.core.asgi import get_asgi_application
from django.urls import re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dungeons_site.settings")
_pages = get_asgi_application()

from dungeons_site.operating.probes import Probes  # noqa: E402
from dungeons_site.operating.proxies import BehindProxies  # noqa: E402
from game.duel.consumers import DuelConsumer  # noqa: E402
from game.dungeon import consumers as dungeon  # noqa: E402  Needs the apps loaded.
from game.forest.consumers import ForestConsumer  # noqa: E402


async def _no_such_socket(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


_sockets: list[Any] = [
    (r"^ws/dungeon/(?:(?P<room>[\w-]{1,40})/?)?$", dungeon.DungeonConsumer.as_asgi()),
    (r"^ws/playtest/(?P<room>[\w-]{1,40})/?$", dungeon.PlaytestConsumer.as_asgi()),
    (r"^ws/duel/(?:(?P<room>[\w-]{1,40})/?)?$", DuelConsumer.as_asgi()),
    (r"^ws/forest/(?:(?P<room>[\w-]{1,40})/?)?$", ForestConsumer.as_asgi()),
    (r"", _no_such_socket),
]
_site = ProtocolTypeRouter(
    {"http": Probes(_pages), "websocket": URLRouter([re_path(*route) for route in _sockets])}
)
application = BehindProxies(_site, settings.TRUSTED_PROXIES)
