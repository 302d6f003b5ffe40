"""Which journeys measure a campaign's pace, and the tables that their logs give."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import mean, median

from game.core.dice import Dice
from game.core.series import in_order
from game.dungeon.rules.adventure.bots import study
from game.dungeon.rules.adventure.bots.journey import Chapter, Journey, Log

_COLUMNS = "Minutes", "Words", "Deaths", "Upgrades", "Level", "Short", "Earned", "Gold", "Wanting"


@dataclass(frozen=True)
class Pacing:
    """It can be pickled."""

    journeys: list[tuple[str, Journey]]
    """Each after the title of its table."""

    @classmethod
    def of(cls, first: Journey) -> "Pacing":
        """Each class alone, each alone in a hurry, and parties of three and nine."""
        base, journeys = first.base, []

        def add(title: str, size: int, run: int, thorough: bool = True) -> None:
            seed = f"{first.seed}:{size}:{run}"
            party = study.mixed_party(base, size, run, Dice(seed))
            journeys.append((title, replace(first, seed=seed, party=party, thorough=thorough)))

        for run in range(len(base.catalog.classes)):
            add("Each class alone", 1, run)
        for run in range(len(base.catalog.classes)):
            add("Each class alone, fighting only what is in its way", 1, run, thorough=False)
        for size, title in (3, "A party of three"), (9, "A party of nine"):
            add(title, size, 0)
        return cls(journeys)

    def run(self, jobs: int = 1) -> Iterator[Log]:
        return in_order(self.play, len(self.journeys), jobs, batch=1)

    def play(self, number: int) -> Log:
        return self.journeys[number][1].play()

    def lines(self, logs: Sequence[Log]) -> Iterator[str]:
        played = [(*it, log) for it, log in zip(self.journeys, logs, strict=True)]
        for title in dict.fromkeys(title for title, _journey in self.journeys):
            own = [(journey, log) for it, journey, log in played if it == title]
            yield f"\n{title}"
            yield from table([log for _journey, log in own])
            for journey, log in own:
                who = ", ".join(it.hero_class for it in journey.party)
                minutes = sum(it.seconds for it in log.chapters) / 60
                yield f"  {who}: {minutes:.0f} minutes. {log.stuck}".rstrip()


def table(logs: Sequence[Log]) -> Iterator[str]:
    """A row for each chapter, with the means of those who got that far."""
    count = max(len(it.chapters) for it in logs)
    rows = [[it.chapters[n] for it in logs if n < len(it.chapters)] for n in range(count)]
    names = [row[0].boss or "The rest" for row in rows]
    width = max(map(len, ["Up to", *names]))
    yield f"  {'Up to':{width}}" + "".join(f"{it:>9}" for it in (*_COLUMNS, "Pack, s"))
    for name, row in zip(names, rows, strict=True):
        yield f"  {name:{width}}" + "".join(f"{it:>9}" for it in _cells(row))


def _cells(row: Sequence[Chapter]) -> Iterator[str]:
    yield f"{mean(it.seconds for it in row) / 60:.1f}"
    yield f"{mean(it.words for it in row):.0f}"
    yield from (
        f"{mean(getattr(it, name) for it in row):.1f}" for name in ("deaths", "upgrades", "level")
    )
    yield str(max(it.levels_short for it in row))
    yield from (f"{mean(getattr(it, name) for it in row):.0f}" for name in ("earned", "gold"))
    shoppers = sum(it.shoppers for it in row)
    yield f"{sum(it.wanting for it in row) / shoppers:.0%}" if shoppers else "-"
    fights = [seconds for it in row for seconds in it.pack_fights]
    yield f"{median(fights):.1f}" if fights else "-"
