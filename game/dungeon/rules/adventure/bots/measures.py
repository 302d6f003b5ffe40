"""The measures of balance, each with its bound."""

from collections.abc import Iterator
from itertools import groupby
from math import inf
from typing import NamedTuple

from game.core.words import gettext_noop as _


class Row(NamedTuple):
    measure: str
    subject: str
    """The name of a boss, a map or a class."""
    heroes: int
    figure: float | None
    """None if too few bots got that far."""
    unit: str
    low: float | None
    high: float
    high_holds: bool
    holds: bool
    runs: int


class Measure(NamedTuple):
    title: str
    unit: str
    low: float | None
    high: float
    high_holds: bool = True
    """False if the figure has to be under `high`."""

    def row(self, subject: str, heroes: int, figure: float, runs: int) -> Row:
        """A `figure` that could not be measured is infinite or not a number."""
        above = self.low is None or figure >= self.low
        below = figure <= self.high if self.high_holds else figure < self.high
        shown = figure if -inf < figure < inf else None
        holds = above and below and shown is not None
        bound = self.low, self.high, self.high_holds
        return Row(self.title, subject, heroes, shown, self.unit, *bound, holds, runs)


PACK_SECONDS = Measure(_("A fight with a pack, median"), "s", 6, 15)
BOSS_SECONDS = Measure(_("A won fight with a boss, median"), "s", 90, 240)
BOSS_WINS = Measure(_("Bosses won by bots that dodge and use powers"), "%", 50, 90)
RECKLESS_WINS = Measure(_("Bosses won by bots that ignore warnings"), "%", None, 10, False)
CLASS_TIME = Measure(
    _("Each class alone: its time to clear a map, of the median class’s"), "%", 75, 125
)
MIXED_TIME = Measure(
    _("Five different classes: their time, of that of five of this one"), "%", None, 100
)
CLASSIC_GOLD = Measure(
    _("An hour of Classic chests: its gold, of the poorest Adventure map’s"), "%", None, 100, False
)


def lines(rows: list[Row]) -> Iterator[str]:
    width = max((len(row.subject) for row in rows), default=0)
    for measure, group in groupby(rows, lambda row: row.measure):
        yield f"\n{measure}"
        yield f"  {'':{width}}  Heroes  Runs   Figure  Bound"
        for row in group:
            figure = "none" if row.figure is None else f"{row.figure:.1f} {row.unit}"
            yield (
                f"  {row.subject:{width}}  {row.heroes:6}  {row.runs:4}  {figure:>7}  "
                f"{_bound(row):13}  {'holds' if row.holds else 'MISSED'}"
            )
    yield f"\n{sum(row.holds for row in rows)} of {len(rows)} bounds hold."


def _bound(row: Row) -> str:
    if row.low is None:
        return f"{'at most' if row.high_holds else 'under'} {row.high} {row.unit}"
    return f"{row.low} to {row.high} {row.unit}"
