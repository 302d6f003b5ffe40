"""The Forest's tick on one core, by CPU time, with the starting numbers.

Players walk a ring on level 4 with five actives each. Bites do no harm, and hungry wolves enter
as others die. They are too tough to die before they reach her, so the crowd stays round her.
"""

import argparse
import sys
from cmath import exp
from math import pi
from statistics import fmean, median
from time import process_time

import numpy as np
from msgspec.structs import replace

from game.forest.content.starting import CONTENT
from game.forest.rules import walking, waves
from game.forest.rules.content import Wave
from game.forest.rules.heroine import Build
from game.forest.rules.names import TICK
from game.forest.rules.run import Run, SavedRun
from game.forest.rules.stream import ENEMY, HEADER, Stream

ACTIVES = "lightning", "ice_wind", "blight", "pyrokinesis", "dark_strike"
WARM_UP, BATCH = 300, 10
"""In ticks. A batch holds whole rounds of what happens only every few."""
TARGET_TO_BARE, TARGET_GROWTH, TARGET_MS, TARGET_BYTES = 3, 4, 50, 60_000


class Bare:
    """The plain step: everyone runs at her, and every two that overlap are pushed apart."""

    def __init__(self, enemies: int) -> None:
        self._at = np.random.default_rng(1).uniform(-600, 600, (2, enemies))
        # Made once: fresh arrays this large would time the system's paging, and flatter the tick.
        self._apart, self._push = np.empty((2, enemies, enemies)), np.empty((enemies, enemies))

    def step(self) -> None:
        at, apart, push = self._at, self._apart, self._push
        at -= at / np.maximum(np.hypot(*at), 1) * 7
        np.subtract(at[:, :, None], at[:, None, :], out=apart)
        np.sqrt(np.einsum("aij,aij->ij", apart, apart, out=push), out=push)
        push += 1e-9
        np.divide(32, push, out=push)
        push -= 1
        np.maximum(push, 0, out=push)
        at += 0.4 * np.einsum("aij,ij->ai", apart, push)


class Siege:
    def __init__(self, enemies: int, players: int) -> None:
        wolf = replace(CONTENT.enemies["hungry-wolf"], health=600, bite=0)
        content = replace(
            CONTENT,
            enemies=CONTENT.enemies | {"hungry-wolf": wolf},
            levels=tuple(replace(level, waves=()) for level in CONTENT.levels),
            tuning=replace(CONTENT.tuning, more_a_friend=0),
        )
        builds = [Build(n, f"bot {n}", 100, list(ACTIVES)) for n in range(players)]
        self._run, self._enemies = Run(SavedRun("1", content, builds, "running", level=4)), enemies
        self._middle = self._run.world.terrain.trail[30]
        for heroine in self._run.world.heroines:
            heroine.at = self._middle
        self.frames: list[bytes] = []
        """The first player's."""

    def step(self) -> None:
        run, world = self._run, self._run.world
        if missing := self._enemies - len(world.pack):
            waves.enter(world, Wave("hungry-wolf", missing, every=0))
        for she in world.heroines:
            turn = she.index / len(world.heroines) + world.now / 8
            way = self._middle + 200 * exp(2j * pi * turn) - she.at
            walking.steer(she, way.real, way.imag)
        run.tick()
        # As a room does: a frame for those who watch, and one for each player.
        stream = Stream(run, 1)
        frames = [stream.frame(she) for she in (world.heroines[0], *world.heroines)]
        self.frames.append(frames[1])
        world.moments.clear()

    @property
    def on_screen(self) -> float:
        return fmean(HEADER.unpack_from(frame)[5] for frame in self.frames[WARM_UP:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, default=60, help=f"of {BATCH} ticks")
    batches = parser.parse_args().batches
    if batches < 1:
        parser.error("--batches must be at least 1")

    sieges = Siege(300, 1), Siege(1000, 1), Siege(1000, 9)
    cases: list[Bare | Siege] = [Bare(300), *sieges]
    times: list[list[float]] = [[] for _ in cases]
    # By turns, so that a busy spell of the machine's falls on all alike.
    for _ in range(WARM_UP // BATCH + batches):
        for case, own in zip(cases, times, strict=True):
            start = process_time()
            for _ in range(BATCH):
                case.step()
            own.append((process_time() - start) * 1000 / BATCH)
    bare, few, many, party = (median(it[-batches:]) for it in times)
    # As if all 300 were in her frame, should a few be on their way in.
    sent = fmean(map(len, sieges[0].frames[WARM_UP:]))
    a_second = (sent + (300 - sieges[0].on_screen) * ENEMY.itemsize) / TICK

    print(f"a bare step of 300: {bare:.2f} ms")
    print(f"a tick with 300: {few:.2f} ms, {few / bare:.2f} times the bare step")
    print(f"a tick with 1,000: {many:.2f} ms, {many / few:.2f} times that with 300")
    print(f"with nine players: {party:.2f} ms, slowest batch {max(times[3][-batches:]):.2f} ms")
    print(f"a client's stream with 300 on screen: {a_second / 1000:.1f} KB a second")
    print("enemies in her frame: " + ", ".join(f"{it.on_screen:.0f}" for it in sieges))
    missed = [
        f"The target of {target:,} {said} is missed."
        for figure, target, said in [
            (few / bare, TARGET_TO_BARE, "times the bare step"),
            (many / few, TARGET_GROWTH, "times the tick with 300"),
            (party, TARGET_MS, "ms with nine players"),
            (a_second, TARGET_BYTES, "bytes a second"),
        ]
        if figure > target
    ]
    if missed:
        sys.exit("\n".join(missed))


if __name__ == "__main__":
    main()
