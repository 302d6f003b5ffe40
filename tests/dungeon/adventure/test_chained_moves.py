"""Moves that repeat, turn, lead to another, spare the still, or cover a chessboard."""

import pytest

from game.dungeon.content.shorthand import does, move
from game.dungeon.rules.adventure import commands as c
from game.dungeon.rules.specs import BadField
from tests.dungeon.adventure.field import draw, monster

HURT = does("damage", 10)
HALL = ". . . . . . .", ". . . . . . .", ". . . o . 1 .", ". . . . . . .", ". . . . . . ."


def blow(slug="smash", *effects, **fields):
    usual = {"reach": 6, "warning": 1, "cooldown": 2.5}
    return move(slug, slug.title(), "smash", *(effects or [HURT]), **usual | fields)


def facing(*moves, rows=HALL, **options):
    """Heroes before an ogre who opens with the move `smash`, and then rests for ten seconds."""
    field = draw(*rows, moves=moves, **options)
    return field, *field.heroes


def once(*effects, **fields):
    return blow("smash", *effects, recovery=10, **fields)


def tiles(warning):
    return {tuple(it) for it in warning["tiles"]}


def test_repeats_follow_their_target_and_stop_when_it_is_out_of_reach():
    field, hero = facing(once(repeats=5, reach=3), rows=["o . 1 . . ."])
    assert tiles(field.until("warned")) == {(2, 0)}
    hero.move("east")
    assert tiles(field.until("warned")) == {(3, 0)}
    hero.move("east")
    field.wait(6)
    assert (len(field.heard("warned")), hero.wounds) == (2, [])


def test_each_hero_of_a_party_is_followed_by_its_own_hail():
    hail = once(aim="random_foes", count=2, repeats=2)
    field, first, second = facing(hail, rows=["1 . o . 2"])
    field.wait(6)
    assert (len(first.wounds), len(second.wounds)) == (3, 3)


def test_a_sweep_turns_clockwise_about_a_user_that_stands_still():
    sweep = blow(shape="line", size=2, repeats=3, turn=90)
    field, _hero = facing(sweep, monsters=[monster("ogre", "smash", step_seconds=0.3)])
    swept = [tiles(field.until("warned")) for _ in range(4)]
    assert swept == [{(4, 2), (5, 2)}, {(3, 3), (3, 4)}, {(2, 2), (1, 2)}, {(3, 1), (3, 0)}]
    assert not field.heard("minion_moved")


def test_what_follows_a_sweep_lands_where_the_sweep_began():
    sweep = once(shape="cone", size=3, repeats=1, turn=90, then="slam")
    field, _hero = facing(sweep, blow("slam"))
    assert tiles(field.until("warned", move="slam")) == {(5, 2)}


@pytest.mark.parametrize("warning", [0, 1])
def test_the_next_move_comes_on_the_same_spot_and_misses_whoever_has_left_it(warning):
    field, stays, dodges = facing(
        once(aim="random_foes", count=2, then="again"),
        blow("again", warning=warning),
        rows=["1 . o . 2 ."],
    )
    field.until("warned")
    dodges.move("east")
    field.wait(5)
    assert (len(stays.wounds), len(dodges.wounds)) == (2, 0)


@pytest.mark.parametrize("warning", [0, 0.3])
def test_moves_that_follow_each_other_in_a_circle_end_after_twelve_strikes(warning):
    there = once(warning=warning, repeats=1, then="back")
    field, hero = facing(there, blow("back", warning=warning, then="smash"))
    field.wait(8)
    assert len(hero.wounds) == 12


def test_a_chain_ends_with_its_users_death():
    field, hero = facing(once(repeats=5))
    field.until("hit", on=hero.ref)
    hero.does(c.UsePower(1, minion=field.monster["id"]))
    field.wait(6)
    assert len(hero.wounds) == 1


def test_a_heros_repeats_cost_it_once_and_end_when_it_leaves():
    volley = blow("volley", repeats=3, cost=20)
    field = draw("1 . d . 2", moves=[volley], power="volley")
    hero, full = field.heroes[0], field.heroes[0].mana
    hero.power(minion=field.monster["id"])
    assert hero.mana == full - 20
    field.wait(2.2)
    assert hero.mana >= full - 20
    field.call(field.game.leave, 1, "kicked")
    field.wait(5)
    assert len(hero.blows) == 2


def test_a_look_hits_those_who_walk_and_spares_those_who_stand():
    look = once(aim="self", shape="circle", size=6, spares_still=True)
    field, stands, walks, stops = facing(look, rows=["1 . . .", "2 . o .", "3 . . ."])
    assert field.until("warned")["intent"] == "still"
    stops.move("east")
    walks.move(*["east", "west"] * 4)
    field.wait(2)
    assert [len(it.wounds) for it in (stands, walks, stops)] == [0, 1, 0]
    assert {it["slot"] for it in field.heard("dodged")} == {1, 3}


def test_a_hero_who_has_braced_may_walk_on_at_once():
    field, hero = facing(once(aim="self", shape="circle", size=6, spares_still=True))
    hero.does(c.Brace(field.until("warning_ended")["id"]))
    hero.move("north")
    field.wait(2)
    assert hero.wounds == []


@pytest.mark.parametrize("fields", [{"warning": 0}, {"lasts": 2}, {"shared": True}])
def test_a_move_that_spares_the_still_has_to_be_a_plain_warned_one(fields):
    with pytest.raises(BadField):
        blow(spares_still=True, **fields)


@pytest.mark.parametrize("width", [1, 2])
def test_light_and_dark_squares_share_the_floor_between_them(width):
    board = {"aim": "self", "size": 8, "width": width}
    field, hero = facing(
        once(shape="light_squares", then="dark", **board),
        blow("dark", shape="dark_squares", **board),
    )
    light, dark = (tiles(field.until("warned")) for _ in range(2))
    assert (len(light | dark), light & dark) == (35, set())
    assert {(0, 0), (width - 1, 0), (width, width)} <= light
    assert (width, 0) in dark
    field.wait(3)
    assert len(hero.wounds) == 1
