"""Seeded matches between computer players. It imports no Django."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.core.dice import Dice
from game.core.series import in_order
from game.duel.balance import Outcome
from game.duel.rules import computer, moves, opening, turns
from game.duel.rules.cards import Card
from game.duel.rules.commands import Level, PlayCard
from game.duel.rules.match import Match
from game.duel.rules.settings import Settings

MOST_TURNS = 200
"""Of both players together. A match that gets so far is called a draw."""
_MOST_PLANS = 100
"""In one turn. It stands in for the clock, since an admin's free cards can make a loop."""


class Played(NamedTuple):
    outcome: Outcome
    turns: int
    """Of both players together."""
    cards: tuple[frozenset[str], frozenset[str]]
    """The slugs that each side played."""
    endless: bool


@dataclass(frozen=True, slots=True)
class Series:
    """Matches that differ only by their number."""

    deck: Sequence[Card]
    settings: Settings
    levels: tuple[Level, Level] = "hard", "hard"
    seed: str = "1"

    def run(self, matches: int, jobs: int = 1) -> Iterator[Played]:
        return in_order(self.play, matches, jobs, batch=10)

    def play(self, number: int) -> Played:
        seed = f"{self.seed}:{number}"
        return play_out(opening.classic(self.deck, self.settings, Dice(seed)), self.levels, seed)


def play_out(match: Match, levels: tuple[Level, Level], seed: str) -> Played:
    played, plans, plans_this_turn = (set[str](), set[str]()), 0, Counter[int]()
    while match.result is None and match.turn <= MOST_TURNS:
        player, plans = match.active, plans + 1
        plans_this_turn[match.turn] += 1
        if plans_this_turn[match.turn] > _MOST_PLANS:
            turns.end_turn(match, timed_out=True)
            continue
        for move in computer.think(match.as_seen(), levels[player], f"{seed}:{plans}"):
            if isinstance(move, PlayCard):
                played[player].update(card.slug for key, card in match.own.hand if key == move.card)
            moves.make(match, move)
    drawn = frozenset(match.sides[0].drawn), frozenset(match.sides[1].drawn)
    outcome = Outcome(drawn, match.result.winner if match.result else None)
    cards = drawn[0] & played[0], drawn[1] & played[1]
    return Played(outcome, min(match.turn, MOST_TURNS), cards, endless=match.result is None)


def deck_with(deck: Sequence[Card], wanted: Mapping[Card, int]) -> list[Card]:
    """A deck of the same size with just so many of those cards, in order of slug.

    Room is made a copy at a time, by whichever other card then has the most. A gap is filled
    by whichever has the fewest. Ties go to the first slug.
    """
    others = Counter(card for card in sorted(deck, key=lambda it: it.slug) if card not in wanted)
    rest = len(deck) - sum(wanted.values())
    if rest < 0:
        raise ValueError(f"The deck holds {len(deck)} cards, not {sum(wanted.values())}.")
    if rest and not others:
        raise ValueError(f"No other card is left to bring the deck up to {len(deck)}.")
    while others.total() > rest:
        others[max(others, key=others.__getitem__)] -= 1
    while others.total() < rest:
        others[min(others, key=others.__getitem__)] += 1
    return sorted((others + Counter(wanted)).elements(), key=lambda it: it.slug)
