"""The measures of balance, each with its bound."""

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
