"""Whether cards, deck and settings can be played together. Each check yields its reasons."""

from collections.abc import Iterable, Iterator

from django.db import connection
from django.utils.translation import gettext as _

from game.duel import models
from game.duel.rules.cards import HEALER, Card
from game.duel.rules.settings import Settings
from game.languages.phrasebook import phrase

_MAY_BE_THE_ENEMY_HERO = "enemy_hero", "chosen_enemy", "random_enemy"


def hold_deck() -> models.Deck:
    """Lock the deck's row, so that two saves which are each valid cannot conflict."""
    rows = models.Deck.objects
    return (rows.select_for_update() if connection.in_atomic_block else rows).get()


def most_mana(settings: Settings) -> int:
    """Without the reserve, which only one player has."""
    reached = settings.max_mana if settings.mana_growth else settings.first_mana
    return min(reached, settings.max_mana)


def unpayable(cost: int, settings: Settings) -> Iterator[str]:
    if cost > (most := most_mana(settings)):
        yield _("A player never has more than %(most)s mana.") % {"most": most}


def too_dear(cards: Iterable[Card], settings: Settings) -> Iterator[str]:
    said = _("%(card)s costs %(cost)s, but a player never has more than %(most)s mana.")
    for card in dict.fromkeys(cards):
        if card.cost > (most := most_mana(settings)):
            yield said % {"card": phrase(card.name), "cost": card.cost, "most": most}


def too_small(size: int, settings: Settings) -> Iterator[str]:
    if size < (needed := settings.opening_hand + settings.extra_cards + settings.cards_a_turn):
        yield _(
            "The second player’s opening hand and first draw take %(needed)s cards, "
            "but the deck has %(size)s."
        ) % {"needed": needed, "size": size}


def _hurts_a_hero(card: Card, with_creatures: bool) -> bool:
    if card.attack and not (card.type == "spell" and card.powers & HEALER):
        return True
    return any(
        # An empty deck hurts whoever draws or buries from it.
        (it.do in ("damage", "draw", "bury") and it.on in _MAY_BE_THE_ENEMY_HERO)
        or (it.do == "damage" and (it.when, it.on) == ("attacks", "that"))
        or (it.do == "boost" and it.attack and with_creatures)
        or (it.card and _hurts_a_hero(it.card, with_creatures))
        for it in card.effects
    )


def harmless(deck: Iterable[Card]) -> Iterator[str]:
    cards = list(deck)
    made = [it.card for card in cards for it in card.effects if it.card]
    with_creatures = any(it.type == "creature" for it in cards + made)
    if not any(_hurts_a_hero(it, with_creatures) for it in cards):
        yield _("No card in the deck could hurt a hero, so nobody could win by playing.")


def at_odds(settings: Settings) -> Iterator[tuple[str, str]]:
    """Conflicts between settings, each with the field on which to show the error."""
    held = _("That makes %(cards)s cards, but a hand holds %(size)s.")
    for name, cards in {
        "opening_hand": settings.opening_hand,
        "extra_cards": settings.opening_hand + settings.extra_cards,
        "cards_a_turn": settings.cards_a_turn,
    }.items():
        if cards > settings.hand_size and getattr(settings, name):
            yield name, held % {"cards": cards, "size": settings.hand_size}
    if settings.first_mana > settings.max_mana:
        yield (
            "first_mana",
            _("This is above the most mana, %(most)s.") % {"most": settings.max_mana},
        )
    for reason in unpayable(settings.draw_cost, settings):
        yield "draw_cost", reason
