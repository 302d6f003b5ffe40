"""What a constructed deck may hold, and filling one up."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple

from game.core.dice import Dice
from game.duel.rules.cards import Card
from game.duel.rules.computer import picking

SIZE, MOST_FAMILIES = 30, 2
FaultCode = Literal["size", "unavailable", "not_owned", "copies", "families"]


class Fault(NamedTuple):
    code: FaultCode
    card: str = ""
    """The slug of the card concerned, if it is one card."""

    @property
    def message(self) -> str:
        """For the authors of bots. Pages word it from the code."""
        return {
            "size": f"A deck holds exactly {SIZE} cards.",
            "unavailable": f"{self.card} is no card that a deck may hold: unknown, or retired.",
            "not_owned": f"You do not own {self.card}.",
            "copies": f"Too many of {self.card}: at most 2 of a card, and 1 of a legendary.",
            "families": f"A deck holds at most {MOST_FAMILIES} families, besides neutral cards.",
        }[self.code]


def most_copies(card: Card) -> int:
    return 1 if card.rarity == "legendary" else 2


def families(cards: Collection[Card]) -> set[str]:
    return {it.family for it in cards if it.family != "neutral"}


def faults(deck: Sequence[str], pool: Mapping[str, Card], owned: Collection[str]) -> list[Fault]:
    """`pool` is the published cards, by slug."""
    found = []
    for slug, copies in Counter(deck).items():
        if slug not in pool:
            found.append(Fault("unavailable", slug))
        elif slug not in owned:
            found.append(Fault("not_owned", slug))
        elif copies > most_copies(pool[slug]):
            found.append(Fault("copies", slug))
    if len(families([pool[it] for it in deck if it in pool])) > MOST_FAMILIES:
        found.append(Fault("families"))
    return found + [Fault("size")] * (len(deck) != SIZE)


def fits(card: Card, deck: Sequence[Card]) -> bool:
    return (
        len(deck) < SIZE
        and sum(it.slug == card.slug for it in deck) < most_copies(card)
        and len(families([*deck, card])) <= MOST_FAMILIES
    )


def add_copies(card: Card, deck: list[Card]) -> None:
    """As many as fit."""
    while fits(card, deck):
        deck.append(card)


def mend(ready: Sequence[str], usable: Mapping[str, Card]) -> list[Card]:
    """`finish` for a ready deck, which has to come out the same every time."""
    return finish(ready, usable, Dice("ready"))


def finish(deck: Sequence[str], usable: Mapping[str, Card], dice: Dice) -> list[Card]:
    """Keeps what is legal, in order, and fills the rest as the computer would pick.

    It brings in another family only when it has to, and comes out short only if too few
    cards are usable.
    """
    cards: list[Card] = []
    for slug in deck:
        if slug in usable and fits(usable[slug], cards):
            cards.append(usable[slug])
    while options := [it for _, it in sorted(usable.items()) if fits(it, cards)]:
        own = families(cards)
        kin = [it for it in options if it.family in (*own, "neutral")] if own else []
        add_copies(picking.best(kin or options, cards, dice), cards)
    return cards
