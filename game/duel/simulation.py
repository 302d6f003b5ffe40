"""Seeded matches between computer players. It imports no Django."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

from game.core.dice import Dice
from game.duel.balance import Outcome
from game.duel.rules import computer, moves, turns
from game.duel.rules.cards import Card
from game.duel.rules.commands import Level, PlayCard
from game.duel.rules.settings import Settings

MOST_TURNS = 200
"""Of both players together. A match that gets so far is called a draw."""


class Played(NamedTuple):
    outcome: Outcome
    turns: int
    """Of both players together."""
    cards: tuple[frozenset[str], frozenset[str]]
    """The slugs that each side played."""


@dataclass(frozen=True, slots=True)
class Series:
    """Matches that differ only by their number."""

    deck: Sequence[Card]
    settings: Settings
    levels: tuple[Level, Level] = "hard", "hard"
    seed: str = "1"

    def play(self, number: int) -> Played:
        seed = f"{self.seed}:{number}"
        match = turns.deal(self.deck, self.settings, Dice(seed))
        slugs = [
            {key: card.slug for key, card in it.deck + it.hand + it.spent} for it in match.sides
        ]
        played, plans = (set[str](), set[str]()), 0
        while match.result is None and match.turn <= MOST_TURNS:
            player, plans = match.active, plans + 1
            for move in computer.think(match.as_seen(), self.levels[player], f"{seed}:{plans}"):
                moves.make(match, move)
                if isinstance(move, PlayCard):
                    played[player].add(slugs[player][move.card])
        for side, dealt in zip(match.sides, slugs, strict=True):
            for held in side.deck:
                del dealt[held.id]
        drawn = frozenset(slugs[0].values()), frozenset(slugs[1].values())
        outcome = Outcome(drawn, match.result.winner if match.result else None)
        return Played(
            outcome, min(match.turn, MOST_TURNS), (frozenset(played[0]), frozenset(played[1]))
        )
