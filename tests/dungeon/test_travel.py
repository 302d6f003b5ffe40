"""Arriving, walking and leaving."""

from math import inf

import pytest

from game.core.contract import NotYet, Refusal
from game.dungeon.rules.commands import Cast, Leave, Move
from tests.dungeon.stage import draw, duel, hunt, tile_of


def test_d1_a_realm_shows_nine_heroes_each_by_its_number():
    realm = draw(". . .")
    for slot in 9, 4, 1, 2, 3, 8, 7, 6, 5:
        realm.join(slot)
    assert [hero["slot"] for hero in realm.view()["heroes"]] == [1, 2, 3, 4, 5, 6, 7, 8, 9]


@pytest.mark.parametrize(
    ("direction", "tile"),
    [("north", (1, 0)), ("south", (1, 2)), ("east", (2, 1)), ("west", (0, 1))],
)
def test_d2_a_hero_moves_one_tile(direction, tile):
    hero = draw(". . .", ". 1 .", ". . .").hero(1)
    hero.move(direction)
    assert hero.tile == tile


@pytest.mark.parametrize("direction", ["north", "south", "east", "west"])
@pytest.mark.parametrize("rows", [["1"], [". # .", "# 1 #", ". # ."]], ids=["edge", "obstacle"])
def test_d2_a_hero_never_leaves_the_floor(rows, direction):
    hero = draw(*rows).hero(1)
    start = hero.tile
    assert hero.tries(Move(direction)) == "blocked"
    assert hero.tile == start


def test_d2_everyone_sees_a_move_at_once():
    realm = draw("1 . 2")
    realm.hero(1).move("east")
    for viewer in 1, 2, None:
        assert {"kind": "moved", "slot": 1, "x": 1, "y": 0} in realm.seen_by(viewer)


def test_d2_heroes_minions_and_treasure_do_not_block_a_tile():
    hero = draw("1 2 M T .").hero(1)
    hero.move("east", "east", "east", "east")
    assert (hero.tile, hero.health) == ((4, 0), 100)


def test_an_early_step_waits_until_120_ms_after_the_last():
    realm = draw("1 . .")
    hero, start = realm.hero(1), realm.now
    hero.move("east")
    realm.wait(0.119)
    assert hero.tries(Move("east")) == "not_yet"
    assert hero.tile == (1, 0)
    hero.move("east")
    assert (hero.tile, realm.now - start) == ((2, 0), pytest.approx(0.12))


def test_standing_still_saves_up_no_steps():
    realm = draw("1 . .")
    hero = realm.hero(1)
    realm.wait(10)
    assert [hero.tries(Move("east")), hero.tries(Move("east"))] == ["done", "not_yet"]


def test_each_hero_has_its_own_pace():
    realm = draw("1 . 2")
    realm.hero(1).move("east")
    assert realm.hero(2).tries(Move("west")) == "done"


def test_four_steps_may_wait_but_only_one_spell():
    game = draw("1").game
    assert game.may_wait(Move("east")) == 4
    assert game.may_wait(Cast(spell="spark", hero=2)) == 1


def arrivals(*rows):
    return {draw(*rows, seed=seed).join(9).tile for seed in range(30)}


def test_a_hero_arrives_on_any_free_tile():
    assert arrivals("1 M T # . .") == {(4, 0), (5, 0)}


def test_a_hero_arrives_on_any_floor_when_no_tile_is_free():
    assert arrivals("M # T") == {(0, 0), (2, 0)}


def test_heroes_arrive_on_the_arrival_marks():
    assert arrivals("@ . . . @") == {(0, 0), (4, 0)}


def test_a_taken_arrival_mark_is_shared():
    realm = draw(". . @ . .")
    assert realm.join(1).tile == realm.join(2).tile == (2, 0)


def test_leaving_outside_a_fight_frees_the_slot_at_once():
    realm = draw("1 2")
    realm.hero(1).does(Leave())
    assert realm.game.news.vacated == [1]
    assert [hero["slot"] for hero in realm.view()["heroes"]] == [2]
    assert {"kind": "left", "slot": 1, "reason": "left"} in realm.seen_by(2)


def test_neither_side_can_leave_during_a_fight_or_for_5_s_after():
    realm, hero, rival = duel()
    hero.attacks(rival)
    assert hero.tries(Leave()) == rival.tries(Leave()) == "in_fight"
    hero.move("east")
    realm.wait(4.99)
    assert hero.tries(Leave()) == rival.tries(Leave()) == "in_fight"
    realm.wait(0.02)
    assert hero.tries(Leave()) == rival.tries(Leave()) == "done"


def test_moving_to_another_realm_is_no_escape_from_a_fight():
    realm, hero = hunt()
    hero.attacks()
    hero.move("east")
    with pytest.raises(Refusal, match="fight"):
        realm.game.leave(1, "moved")


def test_a_hero_whose_connection_dropped_stays_and_can_be_hit():
    realm, hero, rival = duel()
    realm.call(realm.game.set_away, 2, True)
    hero.attacks(rival)
    assert (rival.away, rival.health) == (True, 75)


def test_a_seat_is_not_given_up_until_its_fight_is_over():
    realm, hero = hunt()
    hero.attacks()
    with pytest.raises(NotYet) as early:
        realm.game.leave(1, "dropped")
    assert early.value.when > realm.now
    realm.wait(2)
    realm.game.leave(1, "dropped")
    assert realm.game.news.vacated == [1]


def test_a_seat_outlives_its_connection_by_20_s_and_its_last_command_by_10_minutes():
    seating = draw(".").game.seating
    assert (seating.grace_seconds, seating.idle_seconds) == (20, 600)


def test_a_hero_who_left_leaves_no_timers_behind():
    realm = draw("1 . .")
    hero = realm.hero(1, health=10, safe=True)
    hero.move("east")
    hero.does(Leave())
    assert realm.game.next_due() == inf


def test_a_dead_hero_can_leave_but_returns_no_sooner_by_it():
    realm, hero = hunt(5)
    saved = realm.state.heroes[1]
    hero.fight()
    assert hero.tries(Leave()) == "done"
    hero = realm.join(1, saved)
    realm.wait(4.9)
    assert hero.health == 0
    realm.wait(0.2)
    assert hero.health == 100


def test_a_hero_who_left_dead_comes_back_whole():
    realm, hero = hunt(5)
    saved = realm.state.heroes[1]
    hero.fight()
    realm.call(realm.game.leave, 1, "dropped")
    assert saved.dead
    realm.wait(5)
    hero = realm.join(3, saved)
    assert hero.health == 100
    assert hero.tile != tile_of(realm.minions[0])
