"""The computer's choice of moves. It is given `Match.as_seen`, so it cannot cheat."""

from game.core.dice import Dice
from game.duel.rules.commands import Level, Move
from game.duel.rules.computer import easy, hard
from game.duel.rules.match import Match


def think(seen: Match, level: Level, seed: str) -> list[Move]:
    """The next moves in a running match: at least one, and `seen` is left as it was.

    They end with the win, with the end of the turn, or with a paid draw, after which it is
    asked again.
    """
    return hard.plan(seen) if level == "hard" else easy.plan(seen, Dice(seed))
