"""Choosing cards: in a draft, to fill a deck, and to swap from an opening hand."""

from collections.abc import Sequence

from game.core.dice import Dice
from game.duel.rules.cards import Card
from game.duel.rules.drafts import Draft
from game.duel.rules.match import Match

_CURVE = {1: 0.2, 2: 0.27, 3: 0.2, 4: 0.13, 5: 0.1, 6: 0.1}
"""A deck's share of each cost. The first and the last take in all beyond them."""
_FOR_THE_CURVE, _FOR_THE_FAMILY, _FOR_A_BARGAIN = 4.0, 2.0, 0.15
_NEUTRAL_KIN, _MOST_KIN = 0.25, 0.4
"""As shares of the deck. A neutral card is liked as one of a family that has this share."""
_MOST_SPELLS, _FOR_TOO_MANY_SPELLS = 0.3, -0.6
_OPENING_COST = 3


def best(options: Sequence[Card], deck: Sequence[Card], dice: Dice) -> Card:
    """By the mana curve, the families so far and the price, with up to a point of whim."""
    size = max(len(deck), 1)
    shares = {step: sum(_step(it) == step for it in deck) / size for step in _CURVE}
    enough_spells = sum(it.type == "spell" for it in deck) / size > _MOST_SPELLS

    def liking(card: Card) -> float:
        kin = sum(it.family == card.family for it in deck) / size
        return (
            _FOR_THE_CURVE * (_CURVE[_step(card)] - shares[_step(card)])
            + _FOR_THE_FAMILY * (_NEUTRAL_KIN if card.family == "neutral" else min(kin, _MOST_KIN))
            + _FOR_A_BARGAIN * max(-2, min(card.suggested_cost - card.cost, 2))
            + _FOR_TOO_MANY_SPELLS * (enough_spells and card.type == "spell")
            + dice.fraction()
        )

    return max(options, key=liking)


def complete(draft: Draft, dice: Dice) -> None:
    while draft.offers:
        draft.pick(best(draft.offers[0], draft.picks, dice).slug)


def swaps(match: Match, player: int) -> list[str]:
    """It keeps the creatures that it can play at once."""
    hand = match.sides[player].hand
    return [key for key, card in hand if card.type == "spell" or card.cost > _OPENING_COST]


def _step(card: Card) -> int:
    return max(min(_CURVE), min(card.cost, max(_CURVE)))
