"""Tournaments as JSON, for their page and for bots. docs/tournaments.md lists the routes."""

from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any, TypeVar

import msgspec
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_http_methods

from accounts.logins import not_logged_in, player_of_request
from game.core.contract import Json, Refusal
from game.duel.rules.commands import Format
from game.duel.tournaments import cards, entering, showing

T = TypeVar("T")
View = Callable[..., HttpResponse]
_Slug = Annotated[str, msgspec.Meta(max_length=100)]
_STATUSES = {"bad_message": 400, "no_such_tournament": 404, "banned": 403, "kicked": 403}


class _Join(msgspec.Struct):
    deck: Annotated[list[_Slug], msgspec.Meta(max_length=100)] | None = None


class _Make(_Join):
    format: Format = "classic"


class _Pick(msgspec.Struct):
    card: _Slug


def _route(*methods: str) -> Callable[[Callable[..., Json | list[Json]]], View]:
    """The function gets the caller's id, and returns JSON or raises `Refusal`."""

    def decorate(work: Callable[..., Json | list[Json]]) -> View:
        def answer(request: HttpRequest, **route: str) -> HttpResponse:
            if not (player := player_of_request(request)):
                return not_logged_in()
            try:
                return JsonResponse(work(request, player.pk, **route), safe=False)
            except Refusal as refusal:
                body = {"code": refusal.code, "message": refusal.message, **refusal.details}
                return JsonResponse(body, status=_STATUSES.get(refusal.code, 409))

        @csrf_exempt
        @never_cache
        @require_http_methods(list(methods))
        @wraps(work)
        def view(request: HttpRequest, **route: Any) -> HttpResponse:
            # Only a cookie can be sent by another site's page. A bot's token cannot.
            checked = csrf_protect(answer) if request.user.is_authenticated else answer
            return checked(request, **route)

        return view

    return decorate


@_route("GET", "POST")
def tournaments(request: HttpRequest, player: int) -> Json | list[Json]:
    if request.method == "POST":
        wish = _body(request, _Make)
        return _state(entering.make(player, wish.format, wish.deck), player)
    return [
        {name: getattr(it.tournament, name) for name in ("id", "format", "state", "round")}
        | {"host": it.host or None, "players": it.players, "own": it.own}
        for it in showing.current(player)
    ]


@_route("GET")
def state(request: HttpRequest, player: int, tournament: str) -> Json:
    entering.note_host(row := entering.find(tournament), player)
    return showing.state(row, player)


@_route("POST")
def join(request: HttpRequest, player: int, tournament: str) -> Json:
    entering.join(tournament, player, _body(request, _Join).deck)
    return _state(tournament, player)


@_route("POST")
def leave(request: HttpRequest, player: int, tournament: str) -> Json:
    entering.leave(tournament, player)
    return _state(tournament, player)


@_route("POST")
def start(request: HttpRequest, player: int, tournament: str) -> Json:
    entering.start(tournament, player)
    return _state(tournament, player)


@_route("GET", "POST")
def draft(request: HttpRequest, player: int, tournament: str) -> Json:
    if request.method == "POST":
        entering.pick(tournament, player, _body(request, _Pick).card)
    return cards.draft_of(entering.drafter(entering.find(tournament), player)).view()


def _state(tournament: str, player: int) -> Json:
    return showing.state(entering.find(tournament), player)


def _body(request: HttpRequest, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(request.body or b"{}", type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refusal("bad_message", str(error)[:200]) from None
