"""A1 to A9, P1 to P6 and C1 to C5, and how casting works."""

import pytest
from pytest import approx  # noqa: PT013  It is on nearly every line.

from game.core.contract import Refusal
from game.forest.rules import orders
from game.forest.rules.commands import SetCasting
from game.forest.rules.content import Ability
from tests.forest.glade import MIDDLE, Glade, distance_run


def test_her_stone_flies_by_itself_at_the_nearest_and_knocks_it_back():
    glade = Glade("stone")
    near, far = glade.wolf(-200j), glade.wolf(250)
    glade.wait(0.9)
    assert (near.lost, far.lost) == (10, 0)
    assert near.at.imag < -210
    glade.wait(1)
    assert near.lost == 20


def test_an_active_waits_for_a_target_in_reach_and_a_manual_one_for_its_key():
    glade = Glade("lightning", "sacrifice")
    orders.set_casting(glade.she, SetCasting("sacrifice", manual=True))
    glade.wolf(400)
    glade.wait(1)
    assert glade.shown("cast") == []
    wolf = glade.wolf(-200)
    glade.wait(1)
    assert wolf.lost == 100
    glade.cast("sacrifice")
    with pytest.raises(Refusal, match="not ready"):
        glade.cast("sacrifice")
    glade.wait(1)
    assert wolf.lost == 170


def test_a1_lightning_strikes_an_area_where_they_are_thickest():
    glade = Glade("lightning")
    lone, crowd = glade.wolf(-100), [glade.wolf(250 + 40j * n) for n in (-1, 0, 1)]
    glade.wait(0.05)
    assert ([wolf.lost for wolf in crowd], lone.lost) == ([100] * 3, 0)


def test_a2_ice_wind_spreads_and_freezes_and_she_walks_through_the_frozen():
    glade = Glade("ice_wind")
    near, behind = glade.wolf(60, runs=True), glade.wolf(-100)
    beside_near, beside_far = glade.wolf(30 + 80j), glade.wolf(200 + 80j)
    glade.wait(0.6)
    assert [it.has("frozen") for it in (near, beside_far, beside_near, behind)] == [1, 1, 0, 0]
    glade.steer(1)
    assert distance_run(glade, near, 0.6) == 0
    assert (glade.at, glade.lost, near.lost) == (approx(120), 0, 1)
    glade.wait(1)
    assert distance_run(glade, near) > 20


def test_a3_blight_drifts_until_it_leaves_the_screen():
    glade = Glade("blight")
    glade.wolf(200)
    glade.wait(7.5)
    assert glade.world.fields[0].at - MIDDLE == approx(750)
    glade.wait(0.5)
    assert glade.world.fields == []


def test_a3_blight_poisons_slows_and_raises_other_damage_but_the_infected_take_less():
    glade = Glade("blight")
    wolf, infected = glade.wolf(150, runs=True), glade.wolf(160 + 60j, "infected-wolf")
    glade.wait(0.3)
    assert distance_run(glade, wolf, 1) == approx(50)
    assert (wolf.lost, infected.lost) == (8, 2)
    glade.build.actives.append("sacrifice")
    glade.wait(0.25)
    assert glade.build.damage["sacrifice"] == 70 * 1.5


def test_a4_the_charmed_do_her_no_harm_and_turn_on_the_others_until_it_wears_off():
    glade = Glade("charm")
    glade.she.safe_until = 0.2
    charmed, other = glade.wolf(36, runs=True), glade.wolf(160)
    glade.wait(2.9)
    assert (glade.lost, charmed.lost, other.has("charmed")) == (0, 0, False)
    assert other.lost == glade.build.damage["charm"] >= 20
    glade.wait(2)
    assert glade.lost > 0


def test_a5_a_fireball_explodes_and_sets_alight():
    glade = Glade("pyrokinesis")
    hit, beside, far = glade.wolf(200), glade.wolf(260 + 40j), glade.wolf(200 + 200j)
    glade.until(lambda: hit.lost)
    assert [it.has("burning") for it in (hit, beside, far)] == [True, True, False]
    glade.wait(4)
    assert (hit.lost, beside.lost, far.lost) == (approx(56, abs=2), hit.lost, 0)


def test_a6_dark_strike_passes_once_through_every_enemy_in_line():
    glade = Glade("dark_strike")
    line, aside = [glade.wolf(at) for at in (100, 200 + 25j, 380)], glade.wolf(250 + 60j)
    glade.wait(1)
    assert ([wolf.lost for wolf in line], aside.lost) == ([20] * 3, 0)


def test_a7_a_dark_totem_stays_where_it_was_planted_and_hurts_all_around_it():
    glade = Glade("dark_totem")
    around, far = [glade.wolf(at) for at in (280, -280, 280j)], glade.wolf(340j)
    glade.steer(-1j)
    glade.wait(6)
    assert ([wolf.lost for wolf in around], far.lost) == ([approx(80, abs=5)] * 3, 0)


def test_a8_sacrifice_hits_one_enemy_and_heals_her_a_little():
    glade = Glade("sacrifice")
    glade.build.health = 50
    first, second = glade.wolf(100), glade.wolf(135)
    glade.wait(1)
    assert (first.lost, second.lost, glade.build.health) == (70, 0, 55)


def test_a9_dash_waits_for_its_key_and_takes_her_through_enemies_unhurt():
    glade = Glade("dash")
    glade.wolf(-90j)
    glade.steer(-1j)
    glade.wait(0.05)
    assert glade.at == approx(-10j)
    glade.cast("dash")
    glade.steer(0j)
    glade.wait(1)
    assert (glade.at, glade.lost) == (approx(-190j), 0)


def test_the_fastest_dash_skips_no_tree():
    fastest = {"dash": Ability(speed=1500, seconds=1, cooldown=3)}
    glade = Glade("dash", trees=[(2, row) for row in range(-3, 4)], numbers=fastest)
    glade.cast("dash")
    glade.wait(1)
    assert glade.at == approx(2 * 64 - 48)


@pytest.mark.parametrize("distance", range(100, 175, 9))
def test_the_fastest_shot_skips_no_enemy(distance):
    fastest = {"stone": Ability(damage=10, reach=300, speed=1500, cooldown=9)}
    glade = Glade("stone", numbers=fastest)
    wolf = glade.wolf(distance * (0.6 + 0.8j))
    glade.world.pack.radius[:] = 8
    glade.wait(0.5)
    assert wolf.lost == 10


def walked(*passives):
    glade = Glade(*passives)
    glade.steer(1)
    glade.wait(1)
    return glade.at.real


def test_p1_haste_stacks():
    assert (walked(), walked("haste"), walked("haste", "haste")) == approx((200, 220, 240))


def test_p2_death_aura_slows_and_hurts_and_grows_with_each_pick():
    for picks, reaches_the_second in (1, False), (2, True):
        glade = Glade(*["death_aura"] * picks)
        near, second = glade.wolf(95 + 0j), glade.wolf(-125)
        glade.wait(1)
        assert (near.lost, second.lost) == (16, 16 * reaches_the_second)
        glade.world.pack.speed[0] = 100
        assert distance_run(glade, near) == approx(25)


def test_p3_foul_flesh_lowers_her_health_and_blights_what_bites_her():
    glade = Glade("foul_flesh")
    biter, other = glade.wolf(35), glade.wolf(-200)
    glade.wait(1)
    assert (glade.she.max_health, glade.lost) == (80, 10)
    assert (biter.has("blighted"), biter.lost, other.has("blighted")) == (True, 8, False)


def test_p3_of_several_that_bite_at_once_all_are_blighted():
    glade = Glade("foul_flesh")
    biters = glade.wolf(35), glade.wolf(-35)
    glade.wait(0.1)
    assert [wolf.has("blighted") for wolf in biters] == [True, True]


def test_p4_bark_skin_lessens_damage_and_slows_her():
    glade = Glade("bark_skin", "bark_skin")
    glade.wolf(35)
    glade.wait(0.1)
    assert (glade.lost, walked("bark_skin")) == (2.5, approx(180))


def test_p5_quick_channel_shortens_the_cooldowns_of_actives():
    for passives, strikes in ((), 2), (("quick_channel",), 4):
        glade = Glade("lightning", *passives)
        wolf = glade.wolf(100)
        glade.wait(11)
        assert wolf.lost == 100 * strikes


def test_p6_regeneration_heals_over_time_up_to_her_most():
    glade = Glade("regeneration", "regeneration")
    glade.build.health = 90
    glade.wait(2)
    assert glade.build.health == 98
    glade.wait(2)
    assert glade.build.health == 100


def cast_with_dash(ability, dash_after):
    """A negative time is a dash before the cast."""
    glade = Glade(ability, "dash")
    for first in ("dash", ability) if dash_after < 0 else (ability, "dash"):
        glade.cast(first)
        glade.wait(abs(dash_after) if len(glade.shown("cast")) == 1 else 0)
    return glade.world.fields[0]


@pytest.mark.parametrize(("dash_after", "counts"), [(-0.4, 0), (-0.2, 1), (0.3, 1), (0.4, 0)])
def test_c1_ice_wind_with_a_dash_spreads_faster_and_wider(dash_after, counts):
    breath = cast_with_dash("ice_wind", dash_after)
    assert (abs(breath.velocity) > 400, breath.full_radius > 80) == (counts, counts)


def test_c1_freezes_an_enemy_that_ice_wind_alone_does_not_reach():
    for dashes in False, True:
        glade = Glade("ice_wind", "dash")
        wolf = glade.wolf(420)
        glade.cast("ice_wind")
        if dashes:
            glade.cast("dash")
        glade.wait(0.6)
        assert wolf.has("frozen") == dashes


@pytest.mark.parametrize(("dash_after", "counts"), [(-0.4, 0), (-0.2, 1), (0.3, 1), (0.4, 0)])
def test_c2_blight_during_a_dash_moves_faster(dash_after, counts):
    assert (abs(cast_with_dash("blight", dash_after).velocity) > 100) == counts


def test_c3_fire_on_a_frozen_enemy_does_extra_damage_and_thaws_it():
    glade = Glade("ice_wind")
    wolf = glade.wolf(150)
    glade.until(lambda: wolf.has("frozen"))
    glade.build.actives.append("pyrokinesis")
    [hit] = glade.until(lambda: [it for it in glade.shown("hit") if it.amount > 1])
    assert (hit.amount, wolf.has("frozen"), len(glade.shown("combination"))) == (80, False, 1)


def test_c4_beside_a_totem_the_aura_takes_its_reach_and_replaces_its_field():
    glade = Glade("death_aura", "dark_totem")
    wolf = glade.wolf(280)
    glade.wait(1)
    assert (glade.she.aura, wolf.has("slowed")) == (300, True)
    assert glade.build.damage == {"death_aura": 16 + 20}
    glade.she.at -= 400
    glade.wait(1)
    assert (glade.she.aura, glade.build.damage["dark_totem"]) == (80, 20)


def test_c5_foul_flesh_and_blight_each_make_the_other_stronger():
    cloud = Glade("blight", "foul_flesh")
    poisoned = cloud.wolf(150)
    cloud.wait(1.25)
    flesh = Glade("blight", "foul_flesh")
    flesh.build.manual.append("blight")
    biter = flesh.wolf(35)
    flesh.wait(1)
    assert (poisoned.lost, biter.lost) == (16, 16)
