"""Spawning enemies, removing the dead, and moving stragglers back near the party."""

from math import inf, pi, sqrt

import numpy as np

from game.forest.rules import flow
from game.forest.rules.content import Wave
from game.forest.rules.names import BOSS, ENEMIES, SCREEN
from game.forest.rules.terrain import CELL, Points
from game.forest.rules.world import KIND, World

MOST_ENEMIES = 1000
BERRY_SECONDS = 25
_OFF_SCREEN = SCREEN + 80
_RING = np.maximum(np.abs(flow.OFFSETS.real), np.abs(flow.OFFSETS.imag))
_EDGE = (_RING > _OFF_SCREEN) & (_RING <= _OFF_SCREEN + 2 * CELL)
_ESCORT_RING, _STRAGGLERS = 44, 2


def place(world: World, slug: str, at: Points) -> None:
    kind = world.content.enemies[slug]
    # Numbers alone do not trouble a party, whose blasts each hit the whole crowd.
    health = kind.health * (1 if slug == BOSS else sqrt(world.crowding))
    world.pack.add(
        at,
        kind=KIND[slug],
        # No two alike, or they would arrive in a line.
        speed=kind.speed * world.level.pace * world.chance.uniform(0.94, 1.06, len(at)),
        radius=kind.radius,
        health=health,
        max_health=health,
        howls_at=world.now + 2 if slug == "black-alpha" else inf,
    )


def send(world: World) -> None:
    now = world.now
    for number, wave in enumerate(world.level.waves):
        if not wave.start <= world.progress <= wave.end:
            continue
        # A wave that repeats first waits, so that the rare ones are not there from the start.
        due = world.waves_due.setdefault(number, now + wave.every / 2)
        if due <= now and enter(world, wave):
            hurry = 1 + wave.growth * now / 60
            world.waves_due[number] = now + wave.every / hurry if wave.every else inf


def enter(world: World, wave: Wave) -> bool:
    """Returns whether any came. A wave that comes once ignores the level's own limit."""
    limit = min(world.level.most_enemies * world.crowding if wave.every else inf, MOST_ENEMIES)
    room = int(limit - len(world.pack)) // (1 + wave.escorts * bool(wave.escort))
    count = min(int(wave.count * world.crowding + world.chance.random()), room)
    if count < 1 or not len(spots := _entrances(world, count, wave.side)):
        return False
    place(world, wave.enemy, spots)
    if wave.escort and wave.escorts:
        ring = _ESCORT_RING * np.exp(2j * pi * np.arange(wave.escorts) / wave.escorts)
        # They walk to their places, or one would stand inside a thicket.
        around = [world.terrain.walk(at, step) for at in spots.tolist() for step in ring.tolist()]
        place(world, wave.escort, np.array(around))
    return True


def _entrances(world: World, count: int, side: str) -> Points:
    """Off everyone's screen, and with a way to her."""
    standing = world.standing
    heroine = standing[world.chance.integers(len(standing))]
    way = heroine.flow = heroine.flow or flow.towards(world.terrain, flow.cell_of(heroine.at))
    spots: Points = (
        flow.OFFSETS[_EDGE & way.reachable] + complex(way.cell[0] + 0.5, way.cell[1] + 0.5) * CELL
    )
    for other in world.heroines:
        if not other.away:
            offset = spots - other.at
            spots = spots[np.maximum(np.abs(offset.real), np.abs(offset.imag)) > _OFF_SCREEN]
    if not len(spots):
        return spots
    bearing = np.abs(np.angle((spots - heroine.at) / (world.terrain.goal - heroine.at + 1e-9)))
    if side != "around":
        # The nearest to that side, since a narrow level may have none exactly there.
        miss = bearing if side == "ahead" else np.abs(bearing - pi * 0.35)
        spots = spots[miss <= miss.min() + 0.5]
    scatter = world.chance.uniform(-12, 12, (count, 2)) @ np.array([1, 1j])
    chosen: Points = world.chance.choice(spots, count) + scatter
    return chosen


def bring_back_stragglers(world: World) -> None:
    """They come again from ahead, so that what she runs from piles up.

    Only a few at a time, the farthest first, or speed would just bring the crowd round sooner.
    """
    pack = world.pack
    offsets = pack.at - np.array([heroine.at for heroine in world.standing])[:, None]
    gap = np.maximum(np.abs(offsets.real), np.abs(offsets.imag)).min(axis=0)
    lost = np.flatnonzero((gap > (flow.REACH - 1) * CELL) & (pack.kind != KIND[BOSS]))
    lost = lost[(-gap[lost]).argsort(kind="stable")[: round(_STRAGGLERS * world.crowding)]]
    if len(lost) and len(spots := _entrances(world, len(lost), "ahead")):
        pack.at[lost] = spots


def remove_dead(world: World) -> None:
    pack, berries = world.pack, world.berries
    if np.count_nonzero(dead := pack.health <= 0):
        for kind, at in zip(pack.kind[dead].tolist(), pack.at[dead].tolist(), strict=True):
            slug = ENEMIES[kind]
            world.kills += 1
            world.slain[slug] = world.slain.get(slug, 0) + 1
            world.score += world.content.enemies[slug].score
            world.show("kill", at, kind)
            if world.chance.random() < world.tuning.berry_chance:
                berries.add(np.array([at]), ends_at=world.now + BERRY_SECONDS)
        pack.keep(~dead)
    if len(berries) and berries.ends_at[0] <= world.now:
        berries.keep(berries.ends_at > world.now)
