"""How enemies run, jostle, howl and bite."""

import numpy as np

from game.forest.rules import blows, flow
from game.forest.rules.columns import Numbers
from game.forest.rules.grid import Grid
from game.forest.rules.heroine import RADIUS, Heroine
from game.forest.rules.names import BOSS, ENEMIES, TICK
from game.forest.rules.terrain import CELL, Indices, Mask, Points
from game.forest.rules.walking import frozen_stiff
from game.forest.rules.world import KIND, World

# Together these stay under the terrain's clearance, so nobody is ever forced through a tree.
_LONGEST_STEP, _LONGEST_JOSTLE, _LONGEST_YIELD = 24, 8, 12
_BITE_REACH = 7
_PRESSED, _CREEP = 0.3, 0.1
_NUDGES = 1e-3 * np.exp(1j * np.arange(16))
_SEES_HER, _CUTS_HER_OFF = 90, 110


def hunt(world: World, prey: list[Heroine]) -> None:
    pack, now = world.pack, world.now
    offsets = np.array([heroine.at for heroine in prey])[:, None] - pack.at
    distances = np.abs(offsets)
    whom, everyone = distances.argmin(axis=0), np.arange(len(pack))
    offset, distance = offsets[whom, everyone], distances[whom, everyone]
    stiff, charmed = frozen_stiff(world), pack.charmed > now

    aim = _aim(world, prey, whom, offset, distance)
    step = aim * (_speeds(world) * ((distance > pack.radius + RADIUS + 2) | charmed))
    if charmed.any():
        _turn_on_the_pack(world, np.flatnonzero(charmed & ~stiff), step)
    step[pack.held] *= _CREEP
    pack.at += _at_most(step + pack.knocked, _LONGEST_STEP) * ~stiff
    pack.knocked *= 0.55
    world.grid = Grid(pack.at)
    _jostle(world, stiff, distance)
    _yield_to(world, prey, whom, stiff)
    world.terrain.keep_out(pack.at)

    _howl(world, stiff | charmed)
    biting = (distances < pack.radius + RADIUS + _BITE_REACH) & (pack.bites_at <= now)
    for heroine, able in zip(prey, biting & ~(stiff | charmed), strict=True):
        if blows.can_be_hit(world, heroine) and able.any():
            _bite(world, heroine, np.flatnonzero(able & (pack.health > 0)))


def _at_most(steps: Points, longest: float) -> Points:
    shortened: Points = steps * (longest / np.maximum(np.abs(steps), longest))
    return shortened


def _aim(
    world: World, prey: list[Heroine], whom: Indices, offset: Points, distance: Numbers
) -> Points:
    pack = world.pack
    for heroine in prey:
        if heroine.flow is None or heroine.flow.cell != flow.cell_of(heroine.at):
            heroine.flow = flow.towards(world.terrain, flow.cell_of(heroine.at))
    flows = [heroine.flow for heroine in prey if heroine.flow]
    corners = np.array([complex(*it.cell) - flow.REACH * (1 + 1j) for it in flows])
    cells = pack.at / CELL - corners[whom]
    x, y = (np.clip(part.astype(np.intp), 0, flow.SIDE - 1) for part in (cells.real, cells.imag))
    ways = np.stack([it.ways for it in flows])[whom, y, x]
    if (carrion := (pack.kind == KIND["carrion-wolf"]) & (distance > _CUTS_HER_OFF)).any():
        offset = offset + carrion * np.array([it.steer for it in prey])[whom] * _CUTS_HER_OFF
    aim: Points = np.where(
        (ways != 0) & (distance > _SEES_HER), ways, offset / np.maximum(np.abs(offset), 1)
    )
    return aim


def _speeds(world: World) -> Numbers:
    pack, now, tuning = world.pack, world.now, world.tuning
    slowed = np.maximum(np.maximum(pack.slowed, pack.blighted), pack.frozen) > now
    speeds: Numbers = pack.speed * np.where(slowed, tuning.slowed_speed * TICK, TICK)
    speeds[pack.roused > now] *= tuning.roused_speed
    return speeds


def _turn_on_the_pack(world: World, charmed: Indices, step: Points) -> None:
    pack, now = world.pack, world.now
    others = np.flatnonzero((pack.charmed <= now) & (pack.health > 0))
    step[charmed] = 0
    if not len(others) or not len(charmed):
        return
    victims = others[np.abs(pack.at[others] - pack.at[charmed, None]).argmin(axis=1)]
    offset = pack.at[victims] - pack.at[charmed]
    distance = np.maximum(np.abs(offset), 1)
    arrived = distance < pack.radius[charmed] + pack.radius[victims] + _BITE_REACH
    step[charmed] = offset / distance * _speeds(world)[charmed] * ~arrived
    biting = arrived & (pack.bites_at[charmed] <= now)
    for biter, victim in zip(charmed[biting], victims[biting], strict=True):
        pack.bites_at[biter], pack.struck_at[victim] = now + world.tuning.bite_seconds, now
        source = world.sources[pack.charmed_by[biter]]
        blows.wound(world, source, np.array([victim]), _bite_of(world, biter))


def _jostle(world: World, stiff: Mask, distance: Numbers) -> None:
    pack = world.pack
    pack.held[:] = False
    first, second = world.grid.pairs()
    offset, room = pack.at[first] - pack.at[second], pack.radius[first] + pack.radius[second]
    close = np.flatnonzero(offset.real**2 + offset.imag**2 < room**2)
    if not len(close):
        return
    # Two on one spot have no line between them, and so are given one.
    first, second = first[close], second[close]
    offset = offset[close] + _NUDGES[second % len(_NUDGES)]
    overlap = room[close] / np.abs(offset) - 1
    push = offset * overlap * 0.4
    # Whoever has run into another's back waits, or a crowd would press itself into one heap.
    behind = np.where(distance[first] > distance[second], first, second)
    pack.held[behind[overlap > _PRESSED]] = True
    whom, pushes = np.concatenate([first, second]), np.concatenate([push, -push])
    total = np.bincount(whom, pushes.real, len(pack)) + 1j * np.bincount(
        whom, pushes.imag, len(pack)
    )
    pack.at += _at_most(total, _LONGEST_JOSTLE) * ~(stiff | (pack.kind == KIND[BOSS]))


def _yield_to(world: World, prey: list[Heroine], whom: Indices, stiff: Mask) -> None:
    pack = world.pack
    away = pack.at - np.array([heroine.at for heroine in prey])[whom]
    distance = np.maximum(np.abs(away), 1e-3)
    overlap = np.clip(pack.radius + RADIUS - distance, 0, _LONGEST_YIELD)
    solid = np.array([world.now >= heroine.dash_until for heroine in prey])[whom] & ~stiff
    pack.at += away * (overlap * solid / distance)


def _howl(world: World, unable: Mask) -> None:
    pack, tuning = world.pack, world.tuning
    for alpha in np.flatnonzero((pack.howls_at <= world.now) & ~unable):
        pack.howls_at[alpha] = world.now + tuning.howl_seconds
        near = blows.within(world, at := complex(pack.at[alpha]), tuning.howl_radius)
        pack.roused[near] = world.now + tuning.roused_seconds
        world.show("howl", at, amount=tuning.howl_radius)


def _bite_of(world: World, biter: int) -> float:
    roused = world.tuning.roused_bite if world.pack.roused[biter] > world.now else 1
    return world.content.enemies[ENEMIES[world.pack.kind[biter]]].bite * roused


def _bite(world: World, heroine: Heroine, able: Indices) -> None:
    pack = world.pack
    # The boss strikes only after a warning.
    biters = [it for it in able.tolist() if pack.kind[it] != KIND[BOSS]]
    if biters:
        biter = max(biters, key=lambda it: _bite_of(world, it))
        pack.bites_at[biter] = world.now + world.tuning.bite_seconds
        if pack.kind[biter] == KIND["carrion-wolf"]:
            heroine.hampered_until = world.now + world.tuning.hampered_seconds
        blows.harm(world, heroine, _bite_of(world, biter), biter)
