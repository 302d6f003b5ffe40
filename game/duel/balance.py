"""What a run of matches says about going first, and about each card. It imports no Django."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from math import sqrt
from typing import NamedTuple

from game.core.contract import Json

VERSION = 1
BOUND = 0.05
"""How far going first, or drawing a card, may move a win rate."""
_Z = 1.96


class Outcome(NamedTuple):
    """Side 0 went first."""

    drawn: tuple[frozenset[str], frozenset[str]]
    """The slugs that each side drew, with its opening hand."""
    winner: int | None


@dataclass(frozen=True, slots=True)
class CardBalance:
    drawn: int
    """By how many sides."""
    win_rate: float
    without: float | None
    """The win rate of the sides that did not draw it, if there were any."""
    margin: float
    """Half the width of the 95% interval of `win_rate`."""

    @property
    def fair(self) -> bool:
        return within_bound(self.win_rate - 0.5)

    @property
    def gap(self) -> float | None:
        """Win rate when drawn, less that when not. Too high if winners draw more cards."""
        return None if self.without is None else self.win_rate - self.without

    @property
    def fair_gap(self) -> bool:
        return within_bound(self.gap or 0)


@dataclass(frozen=True, slots=True)
class Balance:
    """Rates are shares of 1, in which a draw counts as half a win."""

    matches: int
    first_wins: float
    cards: dict[str, CardBalance]
    """By slug. A card that nobody drew is left out."""

    @property
    def first_margin(self) -> float:
        return margin(self.first_wins, self.matches)

    @property
    def first_fair(self) -> bool:
        return within_bound(self.first_wins - 0.5)

    @property
    def json(self) -> Json:
        return {"version": VERSION, **asdict(self)}

    @classmethod
    def read(cls, json: Json) -> "Balance":
        if json.get("version") != VERSION:
            raise ValueError(f"Only version {VERSION} of balance figures can be read.")
        cards = {slug: CardBalance(**card) for slug, card in json["cards"].items()}
        return cls(json["matches"], json["first_wins"], cards)


def tally(outcomes: Iterable[Outcome]) -> Balance:
    """With no matches, the first player's share is a half."""
    matches = first_halves = 0
    sides, halves = Counter[str](), Counter[str]()
    for drawn, winner in outcomes:
        first = 1 if winner is None else 2 - 2 * winner
        matches += 1
        first_halves += first
        for slugs, won in zip(drawn, (first, 2 - first), strict=True):
            for slug in slugs:
                sides[slug] += 1
                halves[slug] += won

    def card(drawn: int, wins: float) -> CardBalance:
        # Every match gives out one win between its two sides.
        others = 2 * matches - drawn
        without = (matches - wins) / others if others else None
        return CardBalance(drawn, wins / drawn, without, margin(wins / drawn, drawn))

    cards = {slug: card(sides[slug], halves[slug] / 2) for slug in sorted(sides)}
    return Balance(matches, first_halves / 2 / matches if matches else 0.5, cards)


def margin(rate: float, tries: int) -> float:
    """Half the width of Wilson's 95% interval, which stays wide for three wins out of three."""
    return _Z * sqrt(rate * (1 - rate) * tries + _Z**2 / 4) / (tries + _Z**2)


def within_bound(shift: float, bound: float = BOUND) -> bool:
    return round(abs(shift), 9) <= bound
