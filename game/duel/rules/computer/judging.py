"""How good a position is, in the points of `worth`."""

from math import sqrt

from game.duel.rules.cards import AREA
from game.duel.rules.match import Side
from game.duel.rules.worth import worth

WIN = 1e6
CARD = 1.0
"""A card in hand is worth little, since another costs only a paid draw."""
RESERVE = 1.8
"""For each point. It is spent on what gains more than this."""
_HERO = 5.0
_SPELL_POINT = 0.6
_AREA_TIMES = 1.6
_KEPT = 0.35
"""The share of an effect's appraisal that its card is worth in the hand."""
_A_CARD_BURIED = 0.7


def standing(own: Side, enemy: Side, dealt: int = 0, taken: int = 0) -> float:
    """For `own`, once the heroes have had the damage that is on its way."""
    if enemy.health <= dealt:
        return WIN
    if own.health <= taken:
        return -WIN
    heroes = _HERO * (sqrt(own.health - taken) - sqrt(enemy.health - dealt))
    cards = CARD * (len(own.hand) - len(enemy.hand))
    cards -= _A_CARD_BURIED * (len(enemy.deck) - 2 * enemy.fatigue)
    for _, card in own.hand:
        if card.instant > 0:
            cards += _KEPT * card.instant
        if card.type == "spell":
            # It may find a better target later.
            cards += _SPELL_POINT * card.attack * (_AREA_TIMES if card.powers & AREA else 1)
    return heroes + cards + RESERVE * own.reserve + worth(own.board) - worth(enemy.board)
