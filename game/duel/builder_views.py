"""The deck builder's page, and the requests that it sends. They take a session, and no token."""

import secrets
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any, TypeVar

import msgspec
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from game.core.contract import Json
from game.core.dice import Dice
from game.duel import deck_codes, own_decks
from game.duel.api import listed_deck
from game.duel.collection import Collection
from game.duel.models import Card, PlayerDeck
from game.duel.own_decks import Refused
from game.duel.rules import decks

T = TypeVar("T")
Slug = Annotated[str, msgspec.Meta(pattern=r"\A[-a-zA-Z0-9_]{1,50}\Z")]
MOST_BYTES = 32_000
_FILTERS = {"family": Card.FAMILIES, "type": Card.TYPES, "rarity": Card.RARITIES}


class Cards(msgspec.Struct, forbid_unknown_fields=True):
    cards: list[Slug] = []


class New(Cards):
    name: str = ""


class Edit(msgspec.Struct, forbid_unknown_fields=True):
    name: str | None = None
    copies: dict[Slug, Annotated[int, msgspec.Meta(ge=0, le=own_decks.MOST_CARDS)]] = {}


class Pasted(msgspec.Struct, forbid_unknown_fields=True):
    text: str


@require_safe
@never_cache
@ensure_csrf_cookie
def page(request: HttpRequest) -> HttpResponse:
    limits = {
        "size": decks.SIZE,
        "families": decks.MOST_FAMILIES,
        "decks": own_decks.MOST_DECKS,
        "name": own_decks.LONGEST_NAME,
    }
    name = "builder" if request.user.is_authenticated else "welcome"
    context = {"limits": limits, "next": request.get_full_path(), "choices": _FILTERS}
    return render(request, f"duel/decks/{name}.html", context)


def _endpoint(answer: Callable[..., Json]) -> Callable[..., HttpResponse]:
    """Passes on the body and the player's id. A refusal has a `code` and a `message`."""

    @require_POST
    @wraps(answer)
    def view(request: HttpRequest, **parts: Any) -> HttpResponse:
        try:
            if not request.user.is_authenticated:
                raise Refused("not_logged_in", _("You are logged out."), 403)
            return JsonResponse(answer(request.body, request.user.pk, **parts))
        except Refused as refused:
            refusal = {"code": refused.code, "message": str(refused)}
            return JsonResponse(refusal, status=refused.status)

    return view


def _read(body: bytes, shape: type[T]) -> T:
    if len(body) > MOST_BYTES:
        raise Refused("too_large", _("This is too much text. Paste only the code."), 413)
    try:
        return msgspec.json.decode(body, type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        message = _("This request is malformed: %(why)s.") % {"why": error}
        raise Refused("malformed", message) from None


@_endpoint
def create(body: bytes, player: int) -> Json:
    asked = _read(body, New)
    return listed_deck(own_decks.create(player, asked.name, asked.cards), Collection(player))


@_endpoint
def edit(body: bytes, player: int, id: int) -> Json:
    asked = _read(body, Edit)
    return listed_deck(own_decks.edit(player, id, asked.name, asked.copies), Collection(player))


@_endpoint
def delete(body: bytes, player: int, id: int) -> Json:
    PlayerDeck.objects.filter(player=player, pk=id).delete()
    return {}


@_endpoint
def finish(body: bytes, player: int) -> Json:
    """Stores nothing. The page makes the difference an edit, which it can undo."""
    cards = _read(body, Cards).cards
    return {"cards": own_decks.finished(cards, Collection(player), Dice(secrets.token_hex(8)))}


@_endpoint
def read_code(body: bytes, player: int) -> Json:
    """Stores nothing, so that a link can be opened to look."""
    own = Collection(player)
    try:
        cards, lacking = deck_codes.read(_read(body, Pasted).text, own.names)
    except deck_codes.BadCode as bad:
        raise Refused(bad.code, str(bad)) from None
    return listed_deck(PlayerDeck(cards=cards), own) | {"id": "", "lacking": lacking}
