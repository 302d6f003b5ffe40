"""Making and changing a player's own decks. A deck need not be legal to be stored."""

import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from game.core.dice import Dice
from game.duel.collection import Collection
from game.duel.models import PlayerDeck
from game.duel.rules import decks
from game.rooms.storage import seating

MOST_DECKS, LONGEST_NAME = 30, 40
MOST_CARDS = 2 * decks.SIZE
"""More than a legal deck, so that the edits of two tabs can both be kept."""
_JOINERS = "\u200c\u200d"
"""Invisible, but emoji and some scripts need them."""


class Refused(Exception):
    """Its message is for the player."""

    def __init__(self, code: str, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.code, self.status = code, status


@transaction.atomic
def create(player_id: int, name: str, cards: Sequence[str]) -> PlayerDeck:
    # The lock keeps two requests from both taking the last place.
    seating.lock_player(player_id)
    if PlayerDeck.objects.filter(player=player_id).count() >= MOST_DECKS:
        message = _("You have as many decks as a player may keep (%(most)s). Delete one first.")
        raise Refused("too_many_decks", message % {"most": MOST_DECKS}, 409)
    return PlayerDeck.objects.create(player_id=player_id, name=_name(name), cards=_cards(cards))


@transaction.atomic
def edit(player_id: int, deck_id: int, name: str | None, copies: Mapping[str, int]) -> PlayerDeck:
    """Sets how many copies it holds of the cards named, and leaves the others alone.

    So a request may be repeated, and two tabs do not undo each other's work.
    """
    deck = PlayerDeck.objects.select_for_update().filter(player=player_id, pk=deck_id).first()
    if not deck:
        raise Refused("gone", _("This deck has been deleted."), 404)
    if name is not None:
        deck.name = _name(name)
    deck.cards = _cards(list(Counter({**Counter(deck.cards), **copies}).elements()))
    deck.save()
    return deck


def finished(cards: Sequence[str], own: Collection, dice: Dice) -> list[str]:
    """`decks.finish` keeps what comes first, so of three families the smallest is put last."""
    family: dict[str, str] = {it: own.owned[it].family for it in _cards(cards) if it in own.owned}
    sizes = Counter(family[it] for it in cards if it in family)
    order = sorted(cards, key=lambda it: (-sizes[family.get(it, "")], family.get(it, "")))
    return sorted(it.slug for it in decks.finish(order, own.owned, dice))


def _name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if not name.strip(_JOINERS + " "):
        raise Refused("bad_name", _("Give the deck a name."))
    if len(name) > LONGEST_NAME:
        message = _("This name is too long. The most characters that it may have is %(most)s.")
        raise Refused("bad_name", message % {"most": LONGEST_NAME})
    if any(unicodedata.category(it) in ("Cc", "Cf", "Cs") and it not in _JOINERS for it in name):
        raise Refused("bad_name", _("A deck’s name cannot hold invisible control characters."))
    return name


def _cards(cards: Sequence[str]) -> list[str]:
    if len(cards) > MOST_CARDS:
        message = _("This deck has too many cards to be saved. The most is %(most)s.")
        raise Refused("too_many_cards", message % {"most": MOST_CARDS})
    return sorted(cards)
