"""Projectiles. Each tick tests the whole line that one has flown, so none skips a wolf."""

import numpy as np

from game.forest.rules import blows
from game.forest.rules.abilities import FORMS, burst
from game.forest.rules.names import TICK
from game.forest.rules.world import World

# An enemy's radius, and how far it may have been jostled since the grid was made.
_SLACK = 32 + 24


def fly(world: World) -> None:
    shots, pack = world.shots, world.pack
    if not len(shots):
        return
    steps = shots.velocity * TICK
    reach = float((np.abs(steps) / 2 + shots.radius).max()) + _SLACK
    shot, enemy = world.grid.near(shots.at + steps / 2, reach)
    offset, step = pack.at[enemy] - shots.at[shot], steps[shot]
    along = np.clip((offset * step.conj()).real / np.maximum(np.abs(step) ** 2, 1e-9), 0, 1)
    touches = np.abs(offset - along * step) < pack.radius[enemy] + shots.radius[shot]
    touches &= pack.charmed[enemy] <= world.now
    for index in sorted(set(shot[touches].tolist())):
        own = touches & (shot == index)
        hit = enemy[own][along[own].argsort(kind="stable")]
        _land(world, index, hit[pack.health[hit] > 0])
    shots.at += steps
    if not (flying := shots.ends_at > world.now).all():
        shots.keep(flying)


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
