"""The computer's choice of moves. It is given `Match.as_seen`, so it cannot cheat."""

from game.core.dice import Dice
from game.duel.rules import search
from game.duel.rules.commands import EndTurn, Level, Move
from game.duel.rules.computer import easy, hard
from game.duel.rules.match import Match


def think(seen: Match, level: Level, seed: str) -> list[Move]:
    """The next moves in a running match: at least one, and `seen` is left as it was.

    They end with the win, with the end of the turn, or with a draw or a roll, after which it is
    asked again. It guesses at rolls with dice of its own.
    """
    guessed = seen.as_seen(Dice(f"guess:{seed}"))
    line = hard.plan(guessed) if level == "hard" else easy.plan(guessed, Dice(seed))
    return search.certain(seen, line) or [EndTurn()]
