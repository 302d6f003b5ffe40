"""An admin's changes to a hero, a map or the numbers, while the realm runs."""

import pytest

from tests.dungeon.stage import draw, hunt, potion, tile_of, weapon


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"level": 4}, (4, 1000)),
        ({"level": 1}, (1, 0)),
        ({"level": 2}, (2, 150)),
        ({"experience": 450}, (3, 450)),
        ({"experience": 99}, (1, 99)),
        ({"level": 3, "experience": 999}, (3, 999)),
        ({"level": 3, "experience": 1000}, (3, 400)),
    ],
)
def test_an_edit_keeps_level_and_experience_in_line(fields, expected):
    hero = draw("1").hero(1, level=2, experience=150)
    hero.edit(**fields)
    assert (hero.level, hero.experience) == expected


@pytest.mark.parametrize("fields", [{"level": 1}, {"level": 1, "health": 500, "mana": 500}])
def test_an_edit_keeps_health_and_mana_within_the_maximum(fields):
    hero = draw("1").hero(1, level=5)
    hero.edit(**fields)
    assert (hero.health, hero.mana) == (100, 100)


def test_an_edit_neither_kills_nor_revives():
    _, hero = hunt(5)
    hero.edit(health=0)
    assert hero.health == 1
    hero.fight()
    hero.edit(health=50)
    assert hero.health == 0


def test_an_edit_is_announced_and_leaves_other_fields_alone():
    realm = draw("1 2")
    hero = realm.hero(1, health=40)
    realm.events.clear()
    hero.edit(look="witch", slot=7, name="Mallory")
    assert realm.seen_by(2) == [{"kind": "hero_changed", "slot": 1, "changes": {"look": "witch"}}]


def test_a_hero_rests_after_an_edit_hurt_it():
    realm = draw("1")
    hero = realm.hero(1)
    hero.edit(health=10, mana=0)
    realm.wait(1.01)
    assert (hero.health, hero.mana) == (13, 3)


def test_adopting_asks_for_a_fresh_state_in_place_of_events():
    realm = draw("1 M T")
    realm.adopt("M T . .")
    assert (realm.game.news.restate, realm.events) == (True, [])


def test_a_redrawn_map_is_laid_out_anew():
    realm = draw("1 M T .")
    realm.adopt(". T . #\nM M . .")
    assert realm.view()["map"]["rows"] == ["...#", "...."]
    assert sorted(map(tile_of, realm.minions)) == [(0, 1), (1, 1)]
    assert list(map(tile_of, realm.treasures)) == [(1, 0)]


@pytest.mark.parametrize("text", [". . . # #", ". . ."], ids=["walled in", "cut off"])
def test_a_redraw_moves_only_stranded_heroes_and_dropped_items_to_the_nearest_floor(text):
    realm = draw("2 . . . 1")
    hero = realm.hero(1, backpack=[potion()])
    hero.drop("potion")
    realm.wait(300)
    realm.adopt(text)
    assert (hero.tile, realm.hero(2).tile) == ((2, 0), (0, 0))
    realm.wait(299)
    assert realm.treasure_at(2, 0)[0]["item"]["slug"] == "potion"
    realm.wait(2)
    assert realm.treasures == []


def test_a_redraw_ends_the_fights():
    realm, hero = hunt()
    hero.attacks()
    realm.adopt(". M .")
    realm.wait(20)
    assert (hero.target, len(hero.blows), hero.health) == (None, 1, 100)


def test_a_redraw_forgets_the_minions_and_treasure_that_were_owed():
    realm = draw("T M")
    realm.join(1)
    realm.hero(1, tile=(1, 0)).fight()
    realm.join(2)
    realm.hero(2, tile=(0, 0)).pick_up()
    realm.adopt(". . M T . . .")
    realm.wait(60)
    assert (len(realm.minions), len(realm.treasures)) == (1, 1)


def test_changed_numbers_apply_to_the_fight_under_way():
    realm, hero = hunt(3)
    hero.attacks()
    realm.adopt(minion_defence=26)
    realm.wait(0.81)
    assert hero.blows == [29, 25]


@pytest.mark.parametrize(("base", "hurt", "whole"), [(80, 24, 100), (1, 21, 21)])
def test_changed_minion_health_keeps_the_whole_whole_and_the_hurt_hurt(base, hurt, whole):
    realm = draw("1 M M")
    realm.hero(1, tile=(1, 0)).attacks()
    realm.adopt(minion_health=base)
    assert (realm.minion_at(1, 0)["health"], realm.minion_at(2, 0)["health"]) == (hurt, whole)


def test_a_changed_item_kind_changes_the_items_that_exist():
    realm = draw("1")
    hero = realm.hero(1, backpack=[weapon(attack=10)] * 3)
    hero.use("sword")
    hero.drop("sword")
    realm.adopt(items=[weapon(attack=30)])
    assert hero.attack == 80
    assert hero.backpack[0]["attack"] == realm.treasures[0]["item"]["attack"] == 30


@pytest.mark.parametrize(("potions", "place"), [(9, "backpack"), (10, "waiting")])
def test_d13_a_weapon_raised_above_its_holders_level_is_put_away(potions, place):
    realm = draw("1 2")
    low, high = realm.hero(1, backpack=[weapon()]), realm.hero(2, level=2, backpack=[weapon()])
    low.use("sword")
    high.use("sword")
    realm.hero(1, backpack=[potion()] * potions)
    realm.adopt(items=[weapon(level=2)])
    assert (low.weapon, low.attack, getattr(low, place)[-1]["slug"]) == (None, 50, "sword")
    assert high.weapon["slug"] == "sword"


def test_d13_a_hero_arrives_with_no_weapon_above_its_level():
    realm = draw("1")
    realm.hero(1, backpack=[weapon()]).use("sword")
    saved = realm.state.heroes[1]
    realm.call(realm.game.leave, 1, "dropped")
    saved.equipped[0].kind = weapon(level=2)
    hero = realm.join(1, saved)
    assert (hero.weapon, hero.carries) == (None, ["sword"])


@pytest.mark.parametrize(
    "text",
    ["@ . # # . #\n. . # # # #", "@ . # . # #\n. . # # # #", ". . # # . #\n. . # # # #"],
    ids=["beside a sealed tile", "sealed in", "with no arrival"],
)
def test_a_redraw_moves_heroes_and_dropped_items_to_where_an_arrival_can_walk(text):
    realm = draw(". . . 1 . .", ". . . . . .")
    hero = realm.hero(1, backpack=[potion()])
    hero.drop("potion")
    realm.adopt(text)
    assert hero.tile == tile_of(realm.treasures[0]) == (1, 0)


def test_a_redraw_moves_nobody_from_a_second_arrivals_ground():
    realm = draw(". . . 1")
    realm.adopt("@ # @ .")
    assert realm.hero(1).tile == (3, 0)
