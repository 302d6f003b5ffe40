"""Who a request or a socket is, and whether that still holds."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.http import HttpRequest, JsonResponse, parse_cookie
from django.http.request import split_domain_port, validate_host
from django.utils import timezone

from accounts import seen
from accounts.models import Player, Token, digest


@dataclass(frozen=True, slots=True)
class Login:
    user: Player = field(compare=False)
    player: int
    name: str
    token: int | None = None
    session: str | None = field(default=None, repr=False)
    password_hash: str | None = field(default=None, repr=False)
    """As it was when the socket opened. A token outlives a change of password."""


def player_of_request(request: HttpRequest) -> Player | None:
    if token := _bearer(request.headers.get("Authorization", "")):
        seen.note([token.player])
        return None if token.player.ban else token.player
    return request.user if isinstance(request.user, Player) else None


def not_logged_in() -> JsonResponse:
    refusal = {"code": "not_logged_in", "message": "Log in, or send Authorization: Bearer TOKEN."}
    return JsonResponse(refusal, status=401, headers={"WWW-Authenticate": "Bearer"})


def login_of_socket(scope: dict[str, Any]) -> Login | None:
    headers = {name.decode("latin1"): value.decode("latin1") for name, value in scope["headers"]}
    if token := _bearer(headers.get("authorization", "")):
        seen.note([token.player])
        if not token.player.is_bot:
            Player.objects.filter(pk=token.player_id).update(is_bot=True)
        return Login(token.player, token.player_id, token.player.username, token=token.pk)
    # A browser sends the cookie whichever site opened the socket.
    if not _same_origin(headers.get("origin", ""), headers.get("host", "")):
        return None
    request = HttpRequest()
    key = parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME, "")
    request.session = SessionStore(key if key.isalnum() else None)
    player = auth.get_user(request)
    if not isinstance(player, Player):
        return None
    seen.note([player])
    return Login(player, player.pk, player.username, session=key, password_hash=player.password)


def lapsed(logins: Collection[Login]) -> set[Login]:
    """Those that ended: by logging out, a new password, a revoked token or a closed account.

    The others count as seen, since a socket may stay open for weeks with no page loaded.
    """
    players = Player.objects.filter(is_active=True, pk__in={login.player for login in logins})
    rows = players.values_list("pk", "password", "last_seen", named=True)
    seen.note(rows)
    hashes = {row.pk: row.password for row in rows}
    tokens = Token.objects.filter(pk__in={login.token for login in logins if login.token})
    sessions = Session.objects.filter(
        pk__in={login.session for login in logins if login.session}, expire_date__gt=timezone.now()
    )
    live = {*tokens.values_list("pk", flat=True), *sessions.values_list("pk", flat=True)}
    return {
        login
        for login in logins
        if (login.token or login.session) not in live
        or login.player not in hashes
        or (login.password_hash not in (None, hashes[login.player]) and not _session_holds(login))
    }


def _session_holds(login: Login) -> bool:
    """It does for a guest who has just registered, perhaps in mid-game in another tab."""
    player = Player.objects.filter(pk=login.player).first()
    known = SessionStore(login.session).get(auth.HASH_SESSION_KEY)
    return player is not None and known == player.get_session_auth_hash()


def _bearer(authorization: str) -> Token | None:
    scheme, _, secret = authorization.partition(" ")
    if scheme.lower() != "bearer":
        return None
    tokens = Token.objects.select_related("player").filter(player__is_active=True)
    return tokens.filter(digest=digest(secret.strip())).first()


def _same_origin(origin: str, host: str) -> bool:
    """The port counts too, which Channels' own validator ignores."""
    if settings.PUBLIC_URL and origin == settings.PUBLIC_URL:
        return True
    if settings.HTTPS and not origin.startswith("https://"):
        return False
    try:
        came_from = urlsplit(origin).netloc.lower()
    except ValueError:
        return False
    domain, _ = split_domain_port(host)
    return came_from == host.lower() and validate_host(domain, settings.ALLOWED_HOSTS)
