"""The ladder of named opponents. Each is open once the one below has been beaten."""

from typing import Literal

from game.duel import models
from game.lobby import totals

DEED = "ladder"
"""The total that holds the highest rung beaten."""
State = Literal["beaten", "next", "locked"]


def of(player_id: int) -> dict[models.Opponent, State]:
    beaten, states = totals.of(player_id)[DEED], dict[models.Opponent, State]()
    for it in models.Opponent.objects.all():
        if it.rung <= beaten:
            states[it] = "beaten"
        else:
            states[it] = "locked" if "next" in states.values() else "next"
    return states
