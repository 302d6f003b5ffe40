"""Projectiles. Each tick tests the whole line that one has flown, so none skips a wolf."""

import numpy as np

from game.forest.rules import blows
from game.forest.rules.abilities import FORMS, burst
from game.forest.rules.names import TICK
from game.forest.rules.terrain import Indices, Points
from game.forest.rules.world import World

# An enemy's radius, and how far it may have been jostled since the grid was made.
_SLACK = 32 + 24


def fly(world: World) -> None:
    shots = world.shots
    if not len(shots):
        return
    steps = shots.velocity * TICK
    reach = max((np.abs(steps) / 2 + shots.radius).tolist()) + _SLACK
    shot, enemy = world.grid.near(shots.at + steps / 2, reach)
    if len(shot):
        _sweep(world, shot, enemy, steps[shot])
    shots.at += steps
    if np.count_nonzero(spent := shots.ends_at <= world.now):
        shots.keep(~spent)


def _sweep(world: World, shot: Indices, enemy: Indices, step: Points) -> None:
    shots, pack = world.shots, world.pack
    offset = pack.at[enemy] - shots.at[shot]
    along = np.minimum(np.maximum((offset / (step + 1e-9)).real, 0), 1)
    touches = np.abs(offset - along * step) < pack.radius[enemy] + shots.radius[shot]
    touches &= pack.charmed[enemy] <= world.now
    for index in sorted(set(shot[touches].tolist())):
        own = touches & (shot == index)
        hit = enemy[own][along[own].argsort(kind="stable")]
        _land(world, index, hit[pack.health[hit] > 0])


def _land(world: World, index: int, hit: np.ndarray) -> None:
    shots, pack = world.shots, world.pack
    source, origin = world.sources[shots.source[index]], complex(shots.at[index])
    if not len(hit):
        return
    if (form := FORMS[source.ability]) == "piercing":
        ids, struck = pack.id[hit].tolist(), shots.struck[index]
        blows.strike(world, source, hit[[it not in struck for it in ids]], origin)
        struck.update(ids)
        return
    shots.ends_at[index] = world.now
    if form == "bursting":
        burst(world, source, complex(pack.at[hit[0]]))
    else:
        blows.strike(world, source, hit[:1], origin)
