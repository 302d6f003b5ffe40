"""Hill climbing towards the deck that does best against the ready ones. It imports no Django."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from game.core.dice import Dice
from game.duel.balance import Outcome, tally
from game.duel.deck_simulation import Deck, Gauntlet
from game.duel.rules import decks
from game.duel.rules.cards import FAMILIES, Card
from game.duel.simulation import Played

_SWAPPED = 2
"""Cards in a step. One alone would change less than the noise."""
_WHIM = 0.04
"""How far chance moves a card's win rate in choosing what to swap, so that steps differ."""


class Tried(NamedTuple):
    deck: Deck
    share: float
    when_drawn: Mapping[str, float]


def starts(pool: Sequence[Card], ready: Iterable[Deck], merit: Mapping[str, float]) -> list[Deck]:
    """The ready decks, and for each two families the cards of the most merit."""
    ranked = sorted(pool, key=lambda it: -merit.get(it.slug, 0))
    return [
        *ready,
        *(
            _filled([], [it for it in ranked if it.family in (*two, "neutral")])
            for two in combinations(FAMILIES, 2)
        ),
    ]


def climb(
    first: Sequence[Deck],
    pool: Sequence[Card],
    merit: Mapping[str, float],
    steps: int,
    play: Callable[[Deck], tuple[Gauntlet, list[Played]]],
    dice: Dice,
) -> Deck:
    """From the best of `first`, swap the cards that win least, and keep what does better.

    `merit` is each card's win rate in drafts.
    """

    def tried(deck: Deck) -> Tried:
        gauntlet, results = play(deck)
        cards = tally(_own_side(number, it.outcome) for number, it in enumerate(results)).cards
        rates = {slug: it.win_rate for slug, it in cards.items()}
        return Tried(deck, fmean(gauntlet.shares(results)), rates)

    def ranked(cards: Iterable[Card], rates: Mapping[str, float]) -> list[Card]:
        return sorted(cards, key=lambda it: -rates.get(it.slug, 0) - _WHIM * dice.fraction())

    best = max(map(tried, first), key=lambda it: it.share)
    for _ in range(steps):
        held = {it.slug: it for it in best.deck}
        out = ranked(held.values(), best.when_drawn)[-_SWAPPED:]
        others = ranked((it for it in pool if it.slug not in held), merit)
        step = tried(_filled([it for it in best.deck if it not in out], [*others, *out]))
        best = max(best, step, key=lambda it: it.share)
    return best.deck


def _own_side(number: int, outcome: Outcome) -> Outcome:
    """Without the rival's cards, which may be the same ones."""
    first, second = outcome.drawn
    return outcome._replace(drawn=(frozenset(), second) if number % 2 else (first, frozenset()))


def _filled(deck: list[Card], candidates: Iterable[Card]) -> Deck:
    for card in candidates:
        decks.add_copies(card, deck)
    return deck
