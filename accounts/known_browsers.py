"""Device cookies: a browser that has logged in to an account has its own count of failed logins.

So a stranger's wrong guesses cannot lock the owner out. The cookie logs nobody in.
"""

import re

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts.middleware import View
from accounts.models import Player

COOKIE = "known_browser"
_AGE = 365 * 24 * 3600
_ACCOUNTS = 8
"""How many one browser is known for: those that it entered last."""


def identify(request: HttpRequest, player: Player) -> str:
    """This browser's mark for the player, or "" if it has none that is valid."""
    return next((mark for mark in _marks(request) if _is_for(player, mark)), "")


def remember(view: View) -> View:
    """Middleware, so that it covers every way of logging in, and logins already made."""

    def remembering(request: HttpRequest) -> HttpResponse:
        response = view(request)
        player, session = request.user, request.session.session_key
        if isinstance(player, Player) and not player.is_guest and session:
            # One for each session, so that dropping the cookie gets nobody a fresh count.
            mark, marks = _mark(player, _hash(session)), _marks(request)
            if mark not in marks:
                kept = [mark, *(it for it in marks if not _is_for(player, it))][:_ACCOUNTS]
                response.set_cookie(
                    COOKIE,
                    ".".join(kept),
                    max_age=_AGE,
                    secure=settings.SESSION_COOKIE_SECURE,
                    httponly=True,
                    samesite="Lax",
                )
        return response

    return remembering


def _marks(request: HttpRequest) -> list[str]:
    return re.findall(r"[0-9a-f]{24}-[0-9a-f]{24}", request.COOKIES.get(COOKIE, ""))[:_ACCOUNTS]


def _mark(player: Player, browser: str) -> str:
    """A new password ends it, since whoever knew the old one may have collected many."""
    return f"{browser}-{_hash(f'{browser} {player.pk} {player.password}')}"


def _is_for(player: Player, mark: str) -> bool:
    return constant_time_compare(mark, _mark(player, mark.partition("-")[0]))


def _hash(text: str) -> str:
    return salted_hmac(COOKIE, text, algorithm="sha256").hexdigest()[:24]
