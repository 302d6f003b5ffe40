"""Seeded runs played by bots. It imports no Django."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.core.series import in_order
from game.forest.bot import Dodger, Idler
from game.forest.rules.content import Content
from game.forest.rules.heroine import Build
from game.forest.rules.names import SCREEN, TICK
from game.forest.rules.run import Ending, Run, SavedRun

MOST_SECONDS = 600
"""On one level. Then the bots give up, since an admin's numbers may allow no end."""
_A_SECOND = round(1 / TICK)


class Stage(NamedTuple):
    """One level of one run."""

    level: int
    seconds: float
    finished: bool
    kills: int
    crowd: int
    """The most enemies that were on the first player's screen, counted once a second."""
    boss_seconds: float
    """Since he woke."""


class Played(NamedTuple):
    ending: Ending
    stages: list[Stage]
    builds: list[Build]


@dataclass(frozen=True, slots=True)
class Series:
    """Runs that differ only by their number."""

    content: Content
    seed: str = "1"
    party: int = 1
    level: int = 1
    """Where they start, in full health and with a pick by lot for each totem before it."""
    standing: bool = False

    def run(self, runs: int, jobs: int = 1) -> Iterator[Played]:
        return in_order(self.play, runs, jobs, batch=1)

    def play(self, number: int) -> Played:
        run, stages = self.start(number), []
        bots = [(Idler if self.standing else Dodger)(run, index) for index in range(self.party)]
        while run.saved.ending is None:
            stages.append(_play_level(run, bots))
            while run.saved.choosing:
                bots[run.saved.choosing[0]].act()
        return Played(run.saved.ending, stages, run.saved.builds)

    def start(self, number: int) -> Run:
        builds = [Build(n, f"bot {n}", self.content.tuning.health) for n in range(self.party)]
        run = Run(SavedRun(f"{self.seed}:{number}", self.content, builds, "running"))
        while run.saved.level < self.level:
            run.saved.choosing = list(range(self.party))
            for index in range(self.party):
                run.choose_by_lot(index)
        return run


def _play_level(run: Run, bots: list[Idler]) -> Stage:
    world, level, kills = run.world, run.saved.level, run.kills
    crowd = boss_ticks = 0
    while run.saved.phase == "running":
        for bot in bots:
            bot.act()
        run.tick()
        world.moments.clear()
        boss_ticks += bool(world.boss and world.boss.awake)
        if world.tick % _A_SECOND == 0 and run.saved.phase == "running":
            offset = world.pack.at - world.heroines[0].at
            seen = np.maximum(np.abs(offset.real), np.abs(offset.imag)) < SCREEN
            crowd = max(crowd, int(seen.sum()))
            if world.now >= MOST_SECONDS:
                run.end("gave_up")
    finished = run.saved.ending in (None, "won")
    return Stage(level, world.now, finished, run.kills - kills, crowd, boss_ticks * TICK)
