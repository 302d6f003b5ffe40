"""Seeded constructed and draft matches between hard computers. It imports no Django."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.core.dice import Dice
from game.core.series import in_order
from game.duel.rules import opening
from game.duel.rules.cards import Card
from game.duel.rules.computer import picking
from game.duel.rules.drafts import new_draft
from game.duel.rules.match import Match
from game.duel.rules.settings import Settings
from game.duel.simulation import Played, play_out

Deck = Sequence[Card]


class _Series(ABC):
    """Matches that differ only by their number. The first deck goes first in the even ones."""

    settings: Settings
    seed: str

    @abstractmethod
    def decks(self, number: int, dice: Dice) -> tuple[Deck, Deck]: ...

    def run(self, matches: int, jobs: int = 1) -> Iterator[Played]:
        return in_order(self.play, matches, jobs, batch=20)

    def play(self, number: int) -> Played:
        seed = f"{self.seed}:{number}"
        one, other = self.decks(number, Dice(f"decks:{seed}"))
        match = dealt((other, one) if number % 2 else (one, other), self.settings, Dice(seed))
        return play_out(match, ("hard", "hard"), seed)


@dataclass(frozen=True)
class Gauntlet(_Series):
    """One deck against others, two matches with each in turn."""

    deck: Deck
    rivals: Sequence[Deck]
    settings: Settings
    seed: str = "1"

    def decks(self, number: int, dice: Dice) -> tuple[Deck, Deck]:
        return self.deck, self.rivals[number // 2 % len(self.rivals)]

    def shares(self, results: Sequence[Played]) -> list[float]:
        """Of the matches that the deck won, for each rival that it met. A draw is half a win."""
        wins: list[list[float]] = [[] for _ in self.rivals]
        for number, it in enumerate(results):
            won = 0.5 if it.outcome.winner is None else it.outcome.winner == number % 2
            wins[number // 2 % len(self.rivals)].append(won)
        return [sum(it) / len(it) for it in wins if it]


@dataclass(frozen=True)
class Drafts(_Series):
    """Both sides draft anew for each match."""

    pool: Sequence[Card]
    settings: Settings
    seed: str = "1"

    def decks(self, number: int, dice: Dice) -> tuple[Deck, Deck]:
        return _drafted(self.pool, dice), _drafted(self.pool, dice)


@dataclass(frozen=True)
class Trial(_Series):
    """Drafts in which one side's first pick is this card, and the other side never has it."""

    card: Card
    pool: Sequence[Card]
    settings: Settings
    seed: str = "1"

    def decks(self, number: int, dice: Dice) -> tuple[Deck, Deck]:
        others = [it for it in self.pool if it.slug != self.card.slug]
        return _drafted(others, dice, self.card), _drafted(others, dice)


def dealt(decks: Sequence[Deck], settings: Settings, dice: Dice) -> Match:
    """At the start of its first turn, after both have swapped as the computer does."""
    match = opening.empty_table(settings, dice)
    opening.deal(match, decks)
    for player in 0, 1:
        opening.swap(match, player, picking.swaps(match, player))
    return match


def _drafted(pool: Sequence[Card], dice: Dice, *picks: Card) -> Deck:
    draft = new_draft(pool, dice, picks)
    picking.complete(draft, dice)
    return draft.deck
