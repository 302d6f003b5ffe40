"""Stairs, the descent, what is fixed to a tile, and a map's own switches."""

from dataclasses import replace

import pytest

from game.dungeon.rules.commands import Attack, Descend, TakeStairs
from game.dungeon.rules.things import ChestSpawn, MinionSpawn, Stairs, Way
from tests.dungeon.stage import MINIONS, draw, duel, potion, tile_of, weapon

CRYPT, ATTIC = Way("crypt", "The Crypt", entry_level=2), Way("attic", "The Attic")
WAYS = {(1, 0): Stairs(down=True, to=CRYPT), (2, 0): Stairs(down=False, to=ATTIC)}


def test_stairs_pass_the_hero_on_to_the_map_that_they_lead_to():
    realm = draw("1 > < 2", things=WAYS)
    ann, bob = realm.hero(1, level=2, tile=(1, 0)), realm.hero(2, tile=(2, 0))
    ann.does(TakeStairs())
    bob.does(TakeStairs())
    assert realm.game.news.passed_on == {1: "crypt", 2: "attic"}
    assert realm.heard("left")[0] == {
        "kind": "left",
        "slot": 1,
        "reason": "stairs",
        "to": "The Crypt",
    }
    assert realm.view()["heroes"] == []


@pytest.mark.parametrize(
    ("x", "command", "code"),
    [
        (0, TakeStairs(), "no_stairs"),
        (1, TakeStairs(), "level_too_low"),
        (3, TakeStairs(), "leads_nowhere"),
        (1, Descend(), "leads_nowhere"),
    ],
)
def test_a_hero_who_cannot_go_is_told_why(x, command, code):
    realm = draw("1 > < >", things=WAYS)
    assert realm.hero(1, tile=(x, 0)).tries(command) == code
    assert (realm.game.news.passed_on, realm.game.news.vacated) == ({}, [])


def test_the_descent_works_from_any_tile_but_not_until_5_s_after_a_fight():
    realm = draw("1 M .", more={"descent": ATTIC})
    ann = realm.hero(1, tile=(1, 0))
    ann.fight()
    realm.wait(4.9)
    assert ann.tries(Descend()) == "in_fight"
    realm.wait(0.2)
    assert ann.tries(Descend()) == "done"
    assert realm.game.news.passed_on == {1: "attic"}


def test_who_comes_up_stands_on_the_stairs_down_and_others_on_an_arrival_tile():
    realm = draw(". > < . @", things=WAYS)
    from_below = realm.join(1, replace(realm.new_hero(), map="crypt"))
    from_above = realm.join(2, replace(realm.new_hero(), map="attic"))
    assert (from_below.tile, from_above.tile) == ((1, 0), (4, 0))
    assert {hero.map for hero in realm.state.heroes.values()} == {"cellar"}


def test_viewers_see_where_stairs_lead_and_plain_floor_under_them():
    the_map = draw("1 > # >", things={(1, 0): WAYS[1, 0]}).view()["map"]
    assert the_map["rows"] == ["..#."]
    assert the_map["stairs"] == [
        {"x": 1, "y": 0, "down": True, "to": {"slug": "crypt", "name": "The Crypt", "level": 2}},
        {"x": 3, "y": 0, "down": True, "to": None},
    ]


def test_an_edit_of_its_map_sends_a_hero_there_even_from_a_fight():
    realm, ann, bob = duel()
    ann.attacks(bob)
    ann.edit(map="crypt")
    assert realm.game.news.passed_on == {1: "crypt"}
    assert bob.target is None


def test_a_fixed_minion_comes_back_on_its_tile_after_its_delay():
    realm = draw("1 M . . .", things={(1, 0): MinionSpawn(45, "ogre", 2)})
    ann = realm.hero(1, level=9, tile=(1, 0))
    first = realm.minion_at(1, 0)
    assert (first["name"], first["level"]) == ("Ogre", 2)
    assert "2" in ann.odds["minion_levels"]
    ann.fight()
    realm.wait(44.9)
    assert realm.minions == []
    realm.wait(0.2)
    [second] = realm.minions
    assert second == first | {"id": second["id"]} != first


def test_a_minion_fixed_only_by_kind_gets_a_level_of_that_kind():
    realm = draw("1 M", things={(1, 0): MinionSpawn(5, "ogre")})
    assert realm.minion_at(1, 0)["level"] == MINIONS["ogre"].min_level


def test_a_fixed_treasure_comes_back_on_its_tile_after_its_delay():
    loot = {potion(): 1000, weapon(): 1}
    realm = draw("1 T . . .", loot=loot, things={(1, 0): ChestSpawn(90, "sword")})
    ann = realm.hero(1, tile=(1, 0))
    ann.pick_up()
    realm.wait(89.9)
    assert realm.treasures == []
    realm.wait(0.2)
    ann.pick_up()
    assert ann.carries == ["sword", "sword"]


@pytest.mark.parametrize("seed", range(5))
def test_nothing_roams_onto_stairs_or_an_empty_spawn_point(seed):
    realm = draw("1 M T > < .", seed=seed, things={(2, 0): ChestSpawn(999)})
    ann = realm.hero(1, level=30, tile=(2, 0))
    ann.pick_up()
    for _ in range(12):
        [prey] = realm.minions
        assert tile_of(prey) in [(0, 0), (1, 0), (5, 0)]
        realm.hero(1, tile=tile_of(prey)).fight()


def test_only_the_kinds_of_its_roster_roam_a_map():
    realm = draw("M M M M M M", levels=(1, 5), more={"minions": ("ogre",)})
    assert {minion["name"] for minion in realm.minions} == {"Ogre"}


def test_heroes_cannot_fight_where_that_is_switched_off():
    _, ann, bob = duel(more={"hero_fights": False})
    assert ann.tries(Attack(hero=bob.slot)) == "peaceful_map"


def test_a_kick_takes_a_hero_out_of_a_fight_with_all_that_it_holds():
    realm, ann, bob = duel()
    realm.hero(1, backpack=[potion()])
    ann.attacks(bob)
    realm.call(realm.game.leave, 1, "kicked")
    [gone] = realm.state.unsaved.departed
    assert (len(gone.backpack), bob.target, realm.treasures) == (1, None, [])
