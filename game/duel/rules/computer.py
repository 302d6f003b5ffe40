"""The computer's choice of moves. It is given `Match.as_seen`, so it cannot cheat."""

from game.core.dice import Dice
from game.duel.rules import moves
from game.duel.rules.commands import Level, Move
from game.duel.rules.match import Match


def think(seen: Match, level: Level, seed: str) -> list[Move]:
    """The next moves, at least one. It is asked again if they leave the turn unfinished."""
    return [Dice(seed).pick(moves.legal(seen))]
