"""The Witch Hunter. He stands still through the warning that comes before each attack."""

from cmath import exp

import numpy as np

from game.forest.rules import blows, waves
from game.forest.rules.content import Wave
from game.forest.rules.heroine import RADIUS
from game.forest.rules.names import BOSS, TICK
from game.forest.rules.world import Boss, Threat, World

AXE_RADIUS, AXE_FLIGHT = 22, 800
_WAKES_AT, _CHOPS_AT, _CALLS_EVERY = 380, 170, 4
_BEFORE_THE_HOUSE = 90j
_BETWEEN_AXES = 0.6
"""In radians, which leaves room to stand between two."""


def stand_by_the_house(world: World) -> None:
    waves.place(world, BOSS, np.array([world.terrain.goal + _BEFORE_THE_HOUSE]))
    world.boss = Boss(int(world.pack.id[-1]))
    world.pack.speed[-1] = 0


def index_of(world: World) -> int | None:
    if world.boss is None:
        return None
    found = (world.pack.id == world.boss.id).nonzero()[0]
    return int(found[0]) if len(found) else None


def act(world: World) -> None:
    boss, pack, now = world.boss, world.pack, world.now
    if boss is None or (index := index_of(world)) is None:
        return
    at = complex(pack.at[index])
    prey = min(world.standing, key=lambda heroine: abs(heroine.at - at)).at
    if not boss.awake and (
        abs(prey - at) < _WAKES_AT or pack.health[index] < pack.max_health[index]
    ):
        boss.awake, boss.acts_at = True, now + 1
        # Only now is it known how many have come to face him.
        pack.health[index] *= world.crowding
        pack.max_health[index] *= world.crowding
    if boss.awake and now >= boss.acts_at:
        _warn(world, boss, at, prey, 1 - pack.health[index] / pack.max_health[index])
    threats, world.threats = world.threats, [it for it in world.threats if it.ends_at > now]
    for threat in threats:
        if threat.kind == "axe":
            _fly(world, threat, index)
        elif threat.ends_at <= now:
            _attack(world, threat, index)
    walks = boss.awake and all(threat.kind == "axe" for threat in world.threats)
    pack.speed[index] = world.content.enemies[BOSS].speed * walks


def _warn(world: World, boss: Boss, at: complex, prey: complex, wounds: float) -> None:
    now, way = world.now, (prey - at) / max(abs(prey - at), 1e-9) or 1
    ends_at = now + world.tuning.boss_warning
    boss.attacks, boss.acts_at = boss.attacks + 1, ends_at + world.tuning.boss_pause
    if boss.attacks % _CALLS_EVERY == 0:
        world.threats.append(Threat(world.new_id(), "whistle", at, way, now, ends_at))
    elif abs(prey - at) < _CHOPS_AT:
        world.threats.append(Threat(world.new_id(), "chop", prey, way, now, ends_at))
    else:
        # One axe, and two more with each third of his health that he has lost.
        pairs = min(2, int(3 * wounds))
        for turn in sorted(range(-pairs, pairs + 1), key=abs):
            aim = way * exp(1j * _BETWEEN_AXES * turn)
            world.threats.append(Threat(world.new_id(), "throw", at, aim, now, ends_at))


def _attack(world: World, warning: Threat, boss: int) -> None:
    tuning, now = world.tuning, world.now
    if warning.kind == "throw":
        lands_at = now + AXE_FLIGHT / tuning.axe_speed
        world.threats.append(Threat(world.new_id(), "axe", warning.at, warning.way, now, lands_at))
    elif warning.kind == "chop":
        world.show("chop", warning.at, amount=tuning.chop_radius)
        for heroine in world.heroines:
            if abs(heroine.at - warning.at) < tuning.chop_radius and blows.can_be_hit(
                world, heroine
            ):
                blows.harm(world, heroine, world.content.enemies[BOSS].bite, boss)
    elif tuning.dogs_called and world.standing:
        waves.enter(world, Wave("dog", tuning.dogs_called, every=0))


def _fly(world: World, axe: Threat, boss: int) -> None:
    length = world.tuning.axe_speed * TICK
    for heroine in world.heroines:
        offset = (heroine.at - axe.at) / axe.way
        missed_by = abs(offset - min(length, max(0, offset.real)))
        if missed_by < AXE_RADIUS + RADIUS and blows.can_be_hit(world, heroine):
            blows.harm(world, heroine, world.tuning.axe_damage, boss)
    axe.at += axe.way * length
