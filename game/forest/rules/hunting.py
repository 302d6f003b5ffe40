"""How enemies run, jostle, howl and bite.

A tick's cost is mostly the number of calls into NumPy, so the quicker spellings are used here:
`count_nonzero` for `any`, `nonzero` for `flatnonzero`, and `take` on flat tables.
"""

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
_THE_ONLY_ONE = np.zeros(1, np.intp)
"""Stands for an index for each enemy, by broadcasting."""


def hunt(world: World, prey: list[Heroine]) -> None:
    pack, now = world.pack, world.now
    places = np.array([heroine.at for heroine in prey])
    distances = np.abs(places[:, None] - pack.at)
    whom = distances.argmin(axis=0) if len(prey) > 1 else _THE_ONLY_ONE
    goal, touching = places[whom], pack.radius + RADIUS
    offset = goal - pack.at
    distance = np.abs(offset)
    loose, charmed = ~frozen_stiff(world), pack.charmed > now

    step = _aim(world, prey, whom, offset, distance) * (_speeds(world) * (distance > touching + 2))
    if np.count_nonzero(charmed):
        _turn_on_the_pack(world, (charmed & loose).nonzero()[0], step)
    step[pack.held] *= _CREEP
    pack.at += _at_most(step + pack.knocked, _LONGEST_STEP, loose)
    pack.knocked *= 0.55
    world.grid = Grid(pack.at)
    _jostle(world, loose, distance)
    solid = np.array([now >= heroine.dash_until for heroine in prey])[whom]
    _yield_to(world, goal, touching, solid & loose)
    world.terrain.keep_out(pack.at)

    able = loose & ~charmed
    _howl(world, able)
    if np.count_nonzero(near := distances < touching + _BITE_REACH):
        near &= able & (pack.health > 0)
        for heroine, biting in zip(prey, near, strict=True):
            if blows.can_be_hit(world, heroine):
                _bite(world, heroine, (biting & (pack.bites_at <= now)).nonzero()[0])


def _at_most(steps: Points, longest: float, moving: Mask) -> Points:
    shortened: Points = steps * (moving * longest / np.maximum(np.abs(steps), longest))
    return shortened


def _aim(
    world: World, prey: list[Heroine], whom: Indices, offset: Points, distance: Numbers
) -> Points:
    pack, flows = world.pack, []
    for heroine in prey:
        if heroine.flow is None or heroine.flow.cell != flow.cell_of(heroine.at):
            heroine.flow = flow.towards(world.terrain, flow.cell_of(heroine.at))
        flows.append(heroine.flow)
    corners = np.array([complex(*it.cell) - flow.REACH * (1 + 1j) for it in flows])
    cells = (pack.at * (1 / CELL) - corners[whom]).view(np.float64)
    x_and_y = np.minimum(np.maximum(cells, 0), flow.SIDE - 1).astype(np.intp)
    cell = x_and_y[1::2] * flow.SIDE + x_and_y[::2]
    if len(flows) == 1:
        ways = flows[0].ways.take(cell)
    else:
        ways = np.concatenate([it.ways for it in flows]).take(cell + whom * flow.SIDE**2)
    straight = distance
    if np.count_nonzero(carrion := pack.kind == KIND["carrion-wolf"]):
        lead = np.array([it.steer * _CUTS_HER_OFF for it in prey])[whom]
        offset = offset + (carrion & (distance > _CUTS_HER_OFF)) * lead
        straight = np.abs(offset)
    aim: Points = np.where(
        np.logical_and(ways, distance > _SEES_HER), ways, offset * (1 / np.maximum(straight, 1))
    )
    return aim


def _speeds(world: World) -> Numbers:
    pack, now, tuning = world.pack, world.now, world.tuning
    speeds = pack.speed * TICK
    slowed = np.maximum(np.maximum(pack.slowed, pack.blighted), pack.frozen) > now
    for status, factor in (slowed, tuning.slowed_speed), (pack.roused > now, tuning.roused_speed):
        if np.count_nonzero(status):
            speeds[status] *= factor
    return speeds


def _turn_on_the_pack(world: World, charmed: Indices, step: Points) -> None:
    pack, now = world.pack, world.now
    others = ((pack.charmed <= now) & (pack.health > 0)).nonzero()[0]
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


def _jostle(world: World, loose: Mask, distance: Numbers) -> None:
    pack = world.pack
    pack.held[:] = False
    first, second = world.grid.pairs()
    offset = pack.at.take(first) - pack.at.take(second)
    room = pack.radius.take(first) + pack.radius.take(second)
    if not len(close := (np.abs(offset) < room).nonzero()[0]):
        return
    # Two on one spot have no line between them, and so are given one.
    first, second = first.take(close), second.take(close)
    offset = offset.take(close) + _NUDGES.take(second % len(_NUDGES))
    overlap = room.take(close) / np.abs(offset) - 1
    # Whoever has run into another's back waits, or a crowd would press itself into one heap.
    behind = np.where(distance.take(first) > distance.take(second), first, second)
    pack.held[behind[overlap > _PRESSED]] = True
    push, total = offset * overlap, np.zeros_like(pack.at)
    np.add.at(total, first, push)
    np.subtract.at(total, second, push)
    moving = loose & (pack.kind != KIND[BOSS]) if world.boss else loose
    total *= 0.4
    pack.at += _at_most(total, _LONGEST_JOSTLE, moving)


def _yield_to(world: World, her: Points, touching: Numbers, solid: Mask) -> None:
    away = world.pack.at - her
    distance = np.abs(away)
    if np.count_nonzero(pressed := (distance < touching) & solid):
        overlap = np.minimum(touching - distance, _LONGEST_YIELD)
        world.pack.at += away * (overlap * pressed / np.maximum(distance, 1e-3))


def _howl(world: World, able: Mask) -> None:
    pack, tuning = world.pack, world.tuning
    for alpha in ((pack.howls_at <= world.now) & able).nonzero()[0].tolist():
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
        # All of them bite, but only the hardest bite hurts.
        blows.harm(world, heroine, _bite_of(world, biter), *biters)
