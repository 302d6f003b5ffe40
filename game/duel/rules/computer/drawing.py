"""When a paid draw is safe, for both levels."""

from game.duel.rules import moves
from game.duel.rules.match import Match

_TURNS_AHEAD = 4


def safe(match: Match) -> bool:
    """It is allowed, there is a card to draw, and the empty deck will not soon hurt much."""
    side = match.own
    if not side.deck or moves.draw_hindrance(match):
        return False
    # An enemy who has been burying cards will go on at that pace.
    buried = _TURNS_AHEAD * 2 * side.buried // max(match.turn, 1)
    lacking = max(0, _TURNS_AHEAD * match.settings.cards_a_turn + buried - (len(side.deck) - 1))
    fatigue = lacking * (lacking + 1) // 2
    return fatigue <= side.health // 3
