"""Who a socket is: a browser's login from the site's own origin, or a bot's token."""

from contextlib import suppress
from functools import partial
from typing import Any

from channels.middleware import BaseMiddleware
from django.contrib.auth.models import AnonymousUser

from accounts.logins import login_of_socket
from game.rooms import frames
from game.rooms.engine.runtime import Runtime
from game.rooms.storage.database import UNAVAILABLE


class AuthMiddleware(BaseMiddleware):
    """Sets `scope["user"]`, `scope["login"]` and `scope["runtime"]`.

    Channels' own stack knows no tokens, ignores the origin's port, and has no time-out.
    """

    inner: Any

    async def __call__(self, scope: Any, receive: Any, send: Any) -> Any:
        known = None
        if runtime := Runtime.current:
            with suppress(*UNAVAILABLE):
                login = await runtime.database.read_for_handshake(partial(login_of_socket, scope))
                user = login.user if login else AnonymousUser()
                known = {"user": user, "login": login, "runtime": runtime}
        if known:
            await self.inner(scope | known, receive, send)
            return
        # A refused handshake would look like a login that has ended.
        await receive()
        await send({"type": "websocket.accept"})
        await send({"type": "websocket.send", "text": frames.error(frames.UNAVAILABLE).decode()})
        await send({"type": "websocket.close", "code": frames.TRY_AGAIN})
