"""Players for `simulation`. They give the orders that a person could. It imports no Django."""

from cmath import exp
from math import pi

import numpy as np

from game.forest.rules import flow, hunter, orders, walking
from game.forest.rules.columns import Numbers
from game.forest.rules.heroine import RADIUS, Heroine
from game.forest.rules.names import BOSS, ENEMIES, SCREEN, TICK
from game.forest.rules.run import Run
from game.forest.rules.terrain import Points
from game.forest.rules.world import KIND, World

THINKS_EVERY = 4
"""Ticks."""
NOTICES_AFTER = 0.25, 0.4, 0.3, 0.8, 0.25, 0.55, 0.3
"""Seconds from the start of a warning, by turns: a person is sometimes looking elsewhere."""

_WAYS = np.array([0, *(exp(2j * pi * turn / 16) for turn in range(16))])
_GLANCE = 0.2
_AHEAD = _GLANCE * np.arange(1, 4)[:, None]
"""The times at which she pictures each way."""
_WEIGHTS = np.array([1, 0.6, 0.35])
_WATCHED, _WATCHES_WITHIN, _ELBOW_ROOM = 16, 300, 30
_BOLDNESS, _PATIENCE, _DASHES_AT = 12, 3, 10
_MARKS_AHEAD, _BERRIES_WITHIN, _STRAYS_AT, _FROM_THE_BOSS = 3, 220, 400, 220


class Idler:
    """Stands still, and takes what the totem's lot gives."""

    def __init__(self, run: Run, index: int) -> None:
        self._run, self._index = run, index

    def act(self) -> None:
        """Before each tick, and at a totem."""
        run = self._run
        if self._index in run.saved.choosing:
            run.choose_by_lot(self._index)
        elif run.saved.phase == "running" and (run.world.tick + self._index) % THINKS_EVERY == 0:
            heroine = run.world.heroines[self._index]
            if heroine.standing:
                self._think(run.world, heroine)

    def _think(self, world: World, she: Heroine) -> None:
        walking.steer(she, 0, 0)


class Dodger(Idler):
    """Weighs 16 ways and standing still: how far each gets her against what may bite her there.

    She knows the ground and the trail. Of all else she sees only what is on her screen.
    """

    _world: World | None = None
    _route: flow.Flow | None = None
    _farthest = _gained_at = 0.0

    def _think(self, world: World, she: Heroine) -> None:
        if world is not self._world:
            self._world, self._route, self._farthest, self._gained_at = world, None, 0, 0
        boss = _boss_in_sight(world, she)
        progress = world.terrain.progress(she.at)
        if progress > self._farthest or boss is not None:
            self._farthest, self._gained_at = progress, world.now
        # Or she would back away from a crowd for ever.
        boldness = _BOLDNESS * (1 + (world.now - self._gained_at) / _PATIENCE)
        wish = self._way_to(world, she, _errand(world, she, boss))

        stride = she.speed(world.now) * _GLANCE
        places = _walked(world, she.at, stride)
        gain = ((places[-1] - she.at) * wish.conjugate()).real / (stride * len(_AHEAD))
        bites, blows = _bites(world, she, places), _blows(world, places)
        risk = _WEIGHTS @ bites + blows
        best = int((boldness * gain - risk).argmax())
        dashes = (
            "dash" in she.build.actives
            and she.ready_at.get("dash", 0) <= world.now
            and max(risk[best], risk[gain.argmax()] / 2) > _DASHES_AT
        )
        if dashes:
            dash = world.content.abilities["dash"]
            ends = _walked(world, she.at, dash.speed * dash.seconds / 6, 6)[[-1] * len(_AHEAD)]
            gain = ((ends[0] - she.at) * wish.conjugate()).real / max(dash.speed * dash.seconds, 1)
            worth = boldness * gain - _WEIGHTS @ _bites(world, she, ends) - _blows(world, ends)
            best = 1 + int(worth[1:].argmax())
        way = complex(_WAYS[best])
        walking.steer(she, way.real, way.imag)
        if dashes:
            orders.cast(self._run, she, "dash")

    def _way_to(self, world: World, she: Heroine, goal: complex) -> complex:
        """Round whatever thicket is between."""
        cell = flow.cell_of(goal)
        if self._route is None or self._route.cell != cell:
            self._route = flow.towards(world.terrain, cell)
        column, row = (
            own - its + flow.REACH for own, its in zip(flow.cell_of(she.at), cell, strict=True)
        )
        inside = 0 <= column < flow.SIDE and 0 <= row < flow.SIDE
        round_about = complex(self._route.ways[row, column]) if inside else 0j
        return round_about or (goal - she.at) / max(abs(goal - she.at), 40)


def _sees(she: Heroine, at: complex) -> bool:
    return max(abs((at - she.at).real), abs((at - she.at).imag)) < SCREEN


def _boss_in_sight(world: World, she: Heroine) -> complex | None:
    index = hunter.index_of(world)
    return at if index is not None and _sees(she, at := complex(world.pack.at[index])) else None


def _errand(world: World, she: Heroine, boss: complex | None) -> complex:
    """Where she would go if nothing bit."""

    def distance(at: complex) -> float:
        return abs(at - she.at)

    terrain = world.terrain
    if fallen := [it.at for it in world.heroines if not it.build.health and _sees(she, it.at)]:
        return min(fallen, key=distance)
    if she.max_health - she.build.health >= world.tuning.berry_health and len(world.berries):
        berries: complex = min(world.berries.at.tolist(), key=distance)
        if distance(berries) < _BERRIES_WITHIN:
            return berries
    if boss is not None:
        # Round and round him, within a stone's throw.
        spot = boss + (she.at - boss) / max(distance(boss), 1) * _FROM_THE_BOSS * exp(0.6j)
        column, row = flow.cell_of(spot)
        if not terrain.blocked[row, column]:
            return spot
        return min(terrain.trail, key=lambda it: abs(distance(it) + 2 * _ring_miss(it, boss)))
    progress = terrain.progress(she.at)
    if friends := [it.at for it in world.standing if it is not she and _sees(she, it.at)]:
        last = min(friends, key=terrain.progress)
        if distance(last) > _STRAYS_AT and terrain.progress(last) < progress:
            return last
    marks = len(terrain.trail) - 1
    return terrain.trail[min(marks, int(progress * marks) + _MARKS_AHEAD)]


def _ring_miss(at: complex, boss: complex) -> float:
    return abs(abs(at - boss) - _FROM_THE_BOSS)


def _walked(world: World, at: complex, stride: float, strides: int = len(_AHEAD)) -> Points:
    """Where each way takes her among the trees, a row for each stride."""
    places, here = np.empty((strides, len(_WAYS)), complex), np.full(len(_WAYS), at)
    step = _WAYS * min(stride, 45)  # A longer one could end beyond a tree.
    for row in places:
        here += step
        world.terrain.keep_out(here)
        row[:] = here
    return places


def _bites(world: World, she: Heroine, places: Points) -> Numbers:
    """For each place, the bites of the enemies that could be there by then."""
    pack = world.pack
    distance = np.abs(pack.at - she.at)
    harmless = (pack.charmed > world.now) | walking.frozen_stiff(world)
    near = ((distance < _WATCHES_WITHIN) & ~harmless).nonzero()[0]
    if not len(near):
        return np.zeros(places.shape)
    near = near[distance[near].argsort(kind="stable")[:_WATCHED]]
    bite = np.array([world.content.enemies[it].bite for it in ENEMIES])
    bite[KIND[BOSS]] /= 10  # He does not bite, but he is in the way.
    reach = pack.radius[near] + RADIUS + _ELBOW_ROOM + 0.7 * _AHEAD * pack.speed[near]
    inside = reach[:, None] - np.abs(places[:, :, None] - pack.at[near])
    bites: Numbers = (
        np.minimum(np.maximum(inside / (2 * _ELBOW_ROOM), 0), 1) @ bite[pack.kind[near]]
    )
    return bites


def _blows(world: World, places: Points) -> Numbers:
    """For each way, the boss's blows that it would leave her under."""
    blows, tuning, last = np.zeros(len(_WAYS)), world.tuning, places[-1]
    for threat in world.threats:
        delay = NOTICES_AFTER[round(threat.made_at) % len(NOTICES_AFTER)]
        if threat.kind != "axe" and world.now - threat.made_at < delay - TICK / 2:
            continue
        if threat.kind == "chop":
            inside = 1 - np.abs(last - threat.at) / (tuning.chop_radius + 2 * _ELBOW_ROOM)
            blows += 2 * world.content.enemies[BOSS].bite * np.maximum(inside, 0)
        elif threat.kind != "whistle":
            offset = (places[1] - threat.at) / threat.way
            inside = 1 - np.abs(offset.imag) / (hunter.AXE_RADIUS + RADIUS + _ELBOW_ROOM)
            blows += 2 * tuning.axe_damage * np.maximum(inside, 0) * (offset.real > 0)
    return blows
