"""E1 to E9: what they do, and that the shipped numbers keep the tables' comparisons."""

import random

import numpy as np
import pytest
from pytest import approx  # noqa: PT013  It is on many lines.

from game.forest.content.starting import ABILITIES, CONTENT, ENEMIES
from game.forest.rules.grid import Grid
from game.forest.rules.names import BOSS
from tests.forest.glade import PLAIN, Glade, distance_run, new_run

YOUNG, GREY, ALPHA, HUNGRY, INFECTED, CARRION, INFECTED_ALPHA, DOG, HUNTER = ENEMIES.values()


def rising(field, *things):
    values = [getattr(thing, field) for thing in things]
    return values == sorted(set(values))


def test_the_shipped_enemies_keep_their_natures():
    assert rising("speed", INFECTED, GREY, YOUNG, DOG, CARRION)
    assert rising("speed", INFECTED_ALPHA, GREY, HUNGRY)
    assert rising("speed", HUNTER, GREY)
    assert rising("health", YOUNG, GREY, ALPHA, INFECTED, INFECTED_ALPHA, HUNTER)
    assert rising("health", CARRION, HUNGRY, GREY)
    assert rising("bite", YOUNG, GREY, HUNGRY, ALPHA, INFECTED, INFECTED_ALPHA, HUNTER)
    assert rising("bite", CARRION, GREY, DOG)
    assert rising("radius", DOG, GREY, ALPHA)
    assert rising("radius", GREY, INFECTED)


def test_the_shipped_abilities_keep_their_classes():
    def classes(field, *groups):
        values = [[getattr(ABILITIES[it], field) for it in group.split()] for group in groups]
        return all(max(low) < min(high) for low, high in zip(values, values[1:], strict=False))  # noqa: RUF007

    medium = "dark_strike dark_totem death_aura"
    assert classes(
        "damage", "charm dash blight", "ice_wind", medium, "lightning pyrokinesis sacrifice"
    )
    assert classes("radius", "dark_strike ice_wind", "charm pyrokinesis", "blight", "dark_totem")
    medium = "ice_wind charm sacrifice dash"
    assert classes(
        "cooldown", "dark_strike", "pyrokinesis", medium, "lightning dark_totem", "blight"
    )
    assert min(ABILITIES["blight"].over_time, ABILITIES["pyrokinesis"].over_time) > 0


@pytest.mark.parametrize("kind", [it for it in ENEMIES if it != BOSS])
def test_e1_to_e8_each_runs_at_its_speed_and_bites_with_its_bite(kind):
    glade = Glade()
    glade.world.content = CONTENT
    wolf = glade.wolf(400, kind)
    glade.world.pack.speed[0] = ENEMIES[kind].speed
    assert distance_run(glade, wolf) == approx(ENEMIES[kind].speed / 2)
    roused = glade.until(lambda: glade.lost) and wolf.has("roused")
    assert glade.lost == approx(ENEMIES[kind].bite * (CONTENT.tuning.roused_bite if roused else 1))
    assert wolf.max_health == ENEMIES[kind].health


def test_e3_a_howl_raises_the_speed_and_damage_of_those_near_for_a_while():
    glade = Glade(howl_seconds=30, howl_radius=300, roused_seconds=3)
    glade.wolf(500, "black-alpha")
    near, far = glade.wolf(450, runs=True), glade.wolf(-900, runs=True)
    glade.until(lambda: glade.shown("howl"))
    assert (distance_run(glade, near), distance_run(glade, far)) == approx((75, 50))
    assert glade.until(lambda: glade.lost) == 20
    glade.wait(3)
    assert glade.shown("hurt")[-1].amount == 10


def test_e6_a_carrion_wolf_cuts_her_off_and_its_bite_slows_her():
    glade = Glade()
    carrion, grey = glade.wolf(300j, "carrion-wolf", runs=True), glade.wolf(-300j, runs=True)
    glade.steer(1)
    glade.wait(0.5)
    assert carrion.at.real > grey.at.real + 10
    glade.wolf(glade.at - 25, "carrion-wolf")
    glade.until(lambda: glade.lost)
    before = glade.at
    glade.wait(0.5)
    assert glade.at - before == approx(50)


def test_enemies_are_solid_and_after_a_bite_she_is_safe_for_a_moment():
    glade = Glade()
    for turn in range(8):
        glade.wolf(45 * np.exp(2j * np.pi * turn / 8), runs=True)
    glade.steer(1)
    glade.wait(0.55)
    assert (abs(glade.at) < 45, glade.lost) == (True, 10)
    glade.wait(0.6)
    assert glade.lost == 20


def test_an_enemy_finds_its_way_out_of_a_pocket_and_round_a_thicket():
    wall = [(3, row) for row in range(-4, 5)] + [(column, 4) for column in range(4, 8)]
    glade = Glade(trees=wall + [(column, -4) for column in range(4, 8)])
    glade.wolf(5 * 64, runs=True)
    assert glade.until(lambda: glade.lost) == 10


def test_a_crowd_spreads_out_and_is_never_forced_into_a_thicket():
    glade = Glade(trees=[(-1, row) for row in range(-9, 10)], health=10_000)
    for _ in range(120):
        glade.wolf(300, runs=True)
    glade.wait(8)
    at = glade.world.pack.at
    gaps = np.abs(at[:, None] - at) + 99 * np.eye(len(at))
    assert np.median(gaps.min(axis=1)) > 20
    assert (at - glade.she.at).real.min() > -64 + 40


@pytest.mark.parametrize("seed", range(5))
def test_the_grid_finds_what_comparing_everyone_would(seed):
    chance = random.Random(seed)
    points, places = (
        np.array([complex(chance.uniform(900, 1500), chance.uniform(900, 1500)) for _ in range(n)])
        for n in (150, 10)
    )
    grid = Grid(points)
    pairs = [tuple(sorted(pair)) for pair in zip(*grid.pairs(), strict=True)]
    close = np.triu(np.abs(points[:, None] - points) < 64, 1)
    assert len(set(pairs)) == len(pairs)
    assert set(pairs) >= set(zip(*close.nonzero(), strict=True))
    within = np.abs(places[:, None] - points) < 100
    assert set(zip(*grid.near(places, 100), strict=True)) >= set(
        zip(*within.nonzero(), strict=True)
    )


def test_kills_score_and_sometimes_leave_berries_that_heal():
    glade = Glade("stone", berry_chance=1)
    glade.wolf(200, health=5)
    glade.build.health = 50
    glade.wait(1)
    assert (glade.run.kills, glade.run.score, glade.build.damage) == (1, 5, {"stone": 5})
    glade.steer(1)
    glade.wait(1)
    assert (glade.build.health, len(glade.world.berries)) == (60, 0)


def warning(glade, kind):
    return glade.until(lambda: next((it for it in glade.world.threats if it.kind == kind), None))


def test_e9_the_hunter_stands_by_the_house_until_she_comes_near():
    glade = Glade(level=6)
    boss = glade.boss(500)
    assert (distance_run(glade, boss, 5), glade.world.threats) == (0, [])
    glade.she.at += 200
    assert distance_run(glade, boss) > 20


@pytest.mark.parametrize(("start", "attack", "damage"), [(100, "chop", 10), (370, "throw", 30)])
@pytest.mark.parametrize("dodges", [False, True])
def test_e9_he_signals_each_attack_in_time_to_dodge_it(start, attack, damage, dodges):
    glade = Glade(level=6, axe_damage=30, speed=CONTENT.tuning.speed)
    glade.boss(start)
    signal = warning(glade, attack)
    glade.wait(0.3)  # A person's reaction, and the network's delay.
    glade.steer(1j * dodges)
    glade.until(lambda: glade.world.now >= signal.ends_at - 0.06)
    assert glade.lost == 0
    glade.wait(1)
    assert glade.lost == (0 if dodges else damage)


def test_e9_he_calls_dogs_now_and_then():
    glade = Glade(level=6, dogs_called=3, health=10_000)
    glade.boss(100)
    warning(glade, "whistle")
    glade.until(lambda: len(glade.world.pack) > 1)
    assert glade.world.pack.kind.tolist() == [8, 7, 7, 7]


def test_e9_he_cannot_be_charmed_and_freezing_only_slows_him():
    glade = Glade("charm", "ice_wind", level=6)
    boss = glade.boss(190)
    glade.until(lambda: boss.has("frozen"))
    slowed = PLAIN.enemies[BOSS].speed * 0.5 * 0.25
    assert distance_run(glade, boss, 0.25) == approx(slowed)
    assert (len(glade.shown("burst")), boss.has("charmed")) == (1, False)


@pytest.mark.parametrize(("passive", "ending"), [("foul_flesh", "hunter"), ("bark_skin", None)])
def test_e9_one_blow_kills_a_frail_build_but_not_a_sturdy_one(passive, ending):
    run = new_run(level=6)
    world, [she] = run.world, run.world.heroines
    she.build.passives[passive] = 1
    she.build.health, she.at = she.max_health, world.pack.at[0] + 80j
    world.waves_due = dict.fromkeys(range(len(world.level.waves)), np.inf)
    while she.build.health == she.max_health:
        run.tick()
    assert run.saved.ending == ending


def test_e9_his_health_grows_with_those_who_are_there_when_he_wakes():
    glade = Glade(level=6, players=4, more_a_friend=0.5)
    glade.world.heroines[3].away = True
    boss = glade.boss(300)
    glade.wait(0.1)
    assert boss.health == boss.max_health == 2000


@pytest.mark.parametrize(("health", "axes"), [(1000, 1), (600, 3), (300, 5)])
def test_e9_he_throws_more_axes_as_he_is_worn_down(health, axes):
    glade = Glade(level=6)
    glade.boss(370)
    glade.world.pack.health[0] = health
    warning(glade, "throw")
    warned = {threat.way for threat in glade.world.threats}
    warning(glade, "axe")
    assert ({threat.way for threat in glade.world.threats}, len(warned)) == (warned, axes)


def test_a_party_meets_tougher_wolves():
    assert Glade(players=4, more_a_friend=1).wolf(300).health == 2000
