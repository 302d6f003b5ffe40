"""Which trials measure balance, and the table that their outcomes give."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil, inf
from statistics import median

from game.core.dice import Dice
from game.core.series import in_order
from game.dungeon.rules.adventure.bots import measures
from game.dungeon.rules.adventure.bots.gleaning import Gleaning
from game.dungeon.rules.adventure.bots.measures import Row
from game.dungeon.rules.adventure.bots.trials import Member, Outcome, Trial
from game.dungeon.rules.kinds import Content

PARTY_SIZES = 1, 3, 9
_VARIANTS = (0, 0), (1, 1), (0, 1), (1, 0)
_BOSS_POTIONS = 2, 0, 4, 1, 3
_MAP_POTIONS = 2
_MOST_BOSS_SECONDS = 480
_FIVE, _MIXED = 5, ""

_Key = tuple[str | int, ...]
_Outcomes = dict[_Key, list[Outcome]]


@dataclass
class Study:
    """Add bosses and maps, `run` it, and give the outcomes to `table`. It can be pickled."""

    seed: str
    trials: list[tuple[_Key, Trial | Gleaning]] = field(default_factory=list)
    _bosses: dict[str, str] = field(default_factory=dict)
    _maps: dict[str, str] = field(default_factory=dict)
    _classic_maps: dict[str, str] = field(default_factory=dict)
    _classes: dict[str, str] = field(default_factory=dict)
    """These four are names by slug."""

    def add_boss(self, slug: str, lair: Content, runs: int) -> None:
        self._bosses[slug] = lair.catalog.monsters[slug].name
        for size in PARTY_SIZES:
            for dodges, count in (True, runs), (False, ceil(runs * 0.6)):
                for run in range(count):
                    seed = f"{self.seed}:{slug}:{size}:{run}"
                    trial = Trial(
                        lair,
                        seed,
                        mixed_party(lair, size, run, Dice(seed)),
                        lair.map.min_level,
                        _BOSS_POTIONS[run % len(_BOSS_POTIONS)],
                        dodges=dodges,
                        lives=1,
                        most_seconds=_MOST_BOSS_SECONDS,
                    )
                    self.trials.append((("boss", slug, size, dodges), trial))

    def add_map(self, content: Content, runs: int) -> None:
        """`runs` for each class alone. Parties take longer, so five of a class get a quarter."""
        slug = content.map.slug
        self._maps[slug] = content.map.name
        self._classes = {key: it.name for key, it in content.catalog.classes.items()}

        def add(who: str, run: int, party: Sequence[Member]) -> None:
            # The same seed for every class, so that all meet the same elites.
            seed, level = f"{self.seed}:{slug}:{run}", content.map.min_level
            trial = Trial(content, seed, tuple(party), level, _MAP_POTIONS)
            self.trials.append((("map", slug, len(party), who), trial))

        for run in range(runs + runs // 4):
            add(
                _MIXED,
                run,
                mixed_party(content, _FIVE, run, Dice(f"{self.seed}:{slug}:{run}:party")),
            )
        for run in range(runs):
            for who in self._classes:
                add(who, run, [Member(who, _VARIANTS[run % 4])])
                if run % 4 == 0:
                    add(who, run, [Member(who, _VARIANTS[n % 4]) for n in range(_FIVE)])

    def add_classic_map(self, content: Content) -> None:
        self._classic_maps[content.map.slug] = content.map.name
        self.trials.append((("classic", content.map.slug), Gleaning(content, self.seed)))

    def run(self, jobs: int = 1) -> Iterator[Outcome]:
        return in_order(self.play, len(self.trials), jobs, batch=16)

    def play(self, number: int) -> Outcome:
        return self.trials[number][1].play()

    def table(self, results: Sequence[Outcome]) -> list[Row]:
        found: _Outcomes = defaultdict(list)
        for (key, _), outcome in zip(self.trials, results, strict=True):
            found[key].append(outcome)
        rows = [*self._pack_rows(found), *self._boss_rows(found)]
        return [*rows, *self._class_rows(found), *self._gold_rows(found)] if self._maps else rows

    def _alone(self, found: _Outcomes, slug: str) -> list[Outcome]:
        return [it for who in self._classes for it in found["map", slug, 1, who]]

    def _pack_rows(self, found: _Outcomes) -> Iterator[Row]:
        for slug, name in self._maps.items():
            for size, runs in (
                (1, self._alone(found, slug)),
                (_FIVE, found["map", slug, _FIVE, _MIXED]),
            ):
                if fights := [seconds for it in runs for seconds in it.pack_fights]:
                    yield measures.PACK_SECONDS.row(name, size, median(fights), len(runs))

    def _boss_rows(self, found: _Outcomes) -> Iterator[Row]:
        cases = [(slug, name, size) for slug, name in self._bosses.items() for size in PARTY_SIZES]
        for slug, name, size in cases:
            won = [it for it in found["boss", slug, size, True] if it.won]
            seconds = [it.boss_fights[-1] if it.boss_fights else 0 for it in won]
            yield measures.BOSS_SECONDS.row(name, size, median(seconds or [inf]), len(won))
        for measure, dodges in (measures.BOSS_WINS, True), (measures.RECKLESS_WINS, False):
            for slug, name, size in cases:
                runs = found["boss", slug, size, dodges]
                yield measure.row(
                    name, size, 100 * sum(it.won for it in runs) / len(runs), len(runs)
                )

    def _class_rows(self, found: _Outcomes) -> Iterator[Row]:
        def timed(size: int, who: str) -> tuple[float, int]:
            """The sum of each map's median, with lost fights and all, and the number of runs."""
            maps = [found["map", slug, size, who] for slug in self._maps]
            seconds = (median(it.seconds if it.won else inf for it in runs) for runs in maps)
            return sum(seconds), sum(map(len, maps))

        alone = {name: timed(1, who) for who, name in self._classes.items()}
        usual = median(seconds for seconds, _ in alone.values())
        for name, (seconds, runs) in alone.items():
            yield measures.CLASS_TIME.row(name, 1, 100 * seconds / usual, runs)
        mixed, _ = timed(_FIVE, _MIXED)
        for who, name in self._classes.items():
            seconds, runs = timed(_FIVE, who)
            yield measures.MIXED_TIME.row(name, _FIVE, 100 * mixed / seconds, runs)

    def _gold_rows(self, found: _Outcomes) -> Iterator[Row]:
        def rate(runs: list[Outcome]) -> float:
            return sum(it.gold for it in runs) / sum(it.seconds for it in runs)

        poorest = min(rate(self._alone(found, slug)) for slug in self._maps)
        for slug, name in self._classic_maps.items():
            share = 100 * rate(found["classic", slug]) / poorest if poorest else inf
            yield measures.CLASSIC_GOLD.row(name, 1, share, 1)


def mixed_party(content: Content, size: int, run: int, dice: Dice) -> tuple[Member, ...]:
    """Different classes, as far as there are enough. Each takes its turn to be the first."""
    classes = list(content.catalog.classes)
    first = classes.pop(run % len(classes))
    chosen = [first, *dice.shuffled(classes)] * size
    return tuple(Member(who, dice.pick(_VARIANTS)) for who in chosen[:size])
