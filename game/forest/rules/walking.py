"""A heroine's movement, and what happens when she reaches something."""

import numpy as np

from game.forest.rules import blows
from game.forest.rules.heroine import RADIUS, Heroine
from game.forest.rules.names import BOSS, TICK
from game.forest.rules.terrain import Mask
from game.forest.rules.world import KIND, World

BERRY_REACH, HELPING_REACH = 56, 80


def steer(heroine: Heroine, x: float, y: float) -> None:
    """Any two finite numbers are cut to length 1."""
    longer = max(abs(x), abs(y), 1)
    way = complex(x / longer, y / longer)
    heroine.steer = way / max(abs(way), 1)
    if abs(way) > 1e-6:
        heroine.facing = way / abs(way)


def frozen_stiff(world: World) -> Mask:
    """Freezing only slows the boss."""
    stiff = world.pack.frozen > world.now
    if world.boss:
        stiff &= world.pack.kind != KIND[BOSS]
    return stiff


def walk(world: World, heroine: Heroine) -> None:
    dashing = world.now < heroine.dash_until
    step = (heroine.dash_way if dashing else heroine.steer) * heroine.speed(world.now) * TICK
    if step:
        heroine.at = world.terrain.walk(
            heroine.at, step if dashing else _past_enemies(world, heroine, step)
        )
        world.progress = max(world.progress, world.terrain.progress(heroine.at))
    berries = world.berries
    if len(berries) and heroine.build.health < heroine.max_health:
        near = np.abs(berries.at - heroine.at) < BERRY_REACH
        if np.count_nonzero(near):
            blows.mend(world, heroine, int(near.sum()) * world.tuning.berry_health)
            berries.keep(~near)


def _past_enemies(world: World, heroine: Heroine, step: complex) -> complex:
    """She slides along an enemy, and is never pushed by one, so her steps can be predicted."""
    pack = world.pack
    met = np.abs(pack.at - (heroine.at + step)) < pack.radius + RADIUS
    if not met.any():
        return step
    offsets: list[complex] = (pack.at[met & ~frozen_stiff(world)] - heroine.at).tolist()
    ways = [offset / abs(offset) for offset in offsets if offset]
    for way in ways:
        step -= way * max(0, (step / way).real)
    return 0j if any((step / way).real > 0.5 for way in ways) else step


def help_up(world: World) -> None:
    standing = world.standing
    for fallen in world.heroines:
        if fallen.build.health or fallen.away:
            continue
        helped = any(abs(friend.at - fallen.at) < HELPING_REACH for friend in standing)
        fallen.helped = fallen.helped + TICK if helped else 0
        if helped and fallen.helped >= world.tuning.rise_seconds - TICK / 2:
            fallen.heal(fallen.max_health / 2)
            fallen.helped, fallen.safe_until = 0, world.now + 2
            world.show("rose", fallen.at, fallen.index)
