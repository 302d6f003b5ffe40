"""Treasure, the backpack, and what is in it."""

from collections import Counter
from dataclasses import replace

import pytest

from game.dungeon.rules.commands import Cast, Drop, Give, PickUp, Unequip, Use
from tests.dungeon.stage import draw, duel, mana_potion, potion, spell, tile_of, weapon


def test_d6_treasure_is_picked_up_only_from_its_tile():
    realm = draw("1 T")
    hero = realm.hero(1)
    assert hero.tries(PickUp()) == hero.tries(PickUp(realm.treasures[0]["id"])) == "nothing_here"
    hero.move("east")
    assert hero.carries == []
    hero.pick_up()
    assert hero.carries == ["potion"]


def test_d6_of_two_heroes_one_gets_the_treasure_and_it_vanishes_for_everyone():
    realm = draw("1 T 2")
    first, second = realm.hero(1, tile=(1, 0)), realm.hero(2, tile=(1, 0))
    assert [first.tries(PickUp()), second.tries(PickUp())] == ["done", "nothing_here"]
    assert (first.carries, second.carries) == (["potion"], [])
    assert [realm.view(viewer)["treasures"] for viewer in (1, 2, None)] == [[], [], []]


def test_d7_a_backpack_of_ten_leaves_the_treasure_where_it_lies():
    realm = draw("1 T T")
    hero = realm.hero(1, backpack=[potion()] * 9)
    hero.move("east")
    hero.pick_up()
    hero.move("east")
    assert hero.tries(PickUp()) == "backpack_full"
    assert len(hero.backpack) == 10
    assert realm.treasure_at(2, 0)


def test_d7_a_dropped_item_lies_on_the_heros_tile():
    realm = draw(". 1")
    hero = realm.hero(1, backpack=[potion(), weapon(), spell()])
    hero.drop("sword")
    assert hero.carries == ["potion", "spark"]
    assert [it["item"]["slug"] for it in realm.treasure_at(1, 0)] == ["sword"]


def test_d7_only_its_owner_can_use_drop_or_give_an_item():
    realm, thief, _ = duel()
    sword = realm.hero(2, backpack=[weapon()]).item("sword")
    for command in Use(sword), Drop(sword), Give(sword, 2):
        assert thief.tries(command) == "no_such_item"


def test_d8_a_hero_gives_an_item_to_another_on_the_same_tile():
    realm = draw("1 2")
    giver, friend = realm.hero(1, backpack=[weapon()]), realm.hero(2)
    assert giver.tries(Give(giver.item("sword"), 2)) == "too_far"
    giver.move("east")
    giver.give("sword", friend)
    assert (giver.carries, friend.carries) == ([], ["sword"])


def test_d8_nothing_changes_hands_when_the_receiver_has_no_room():
    realm, giver, friend = duel()
    realm.hero(1, backpack=[weapon()])
    realm.hero(2, backpack=[potion()] * 10)
    assert giver.tries(Give(giver.item("sword"), 2)) == "receiver_full"
    assert (giver.carries, friend.carries) == (["sword"], ["potion"] * 10)


@pytest.mark.parametrize("slot", [1, 2, 3], ids=["oneself", "the dead", "nobody"])
def test_d8_a_gift_needs_another_living_hero(slot):
    realm, giver, _ = duel()
    realm.hero(1, backpack=[weapon()])
    giver.fight(realm.hero(2, health=1))
    assert giver.tries(Give(giver.item("sword"), slot)) == "no_such_hero"


def test_d13_any_hero_carries_a_weapon_but_equipping_needs_its_level():
    realm = draw("1 T", loot={weapon(level=3, attack=17): 1})
    hero = realm.hero(1, level=2, tile=(1, 0))
    hero.pick_up()
    assert hero.tries(Use(hero.item("sword"))) == "level_too_low"
    assert (hero.carries, hero.attack) == (["sword"], 55)
    realm.hero(1, level=3).use("sword")
    assert (hero.carries, hero.weapon["slug"], hero.attack) == ([], "sword", 60 + 17)


def test_equipping_another_weapon_swaps_the_two_even_with_a_full_backpack():
    realm = draw("1")
    hero = realm.hero(1, backpack=[weapon()])
    hero.use("sword")
    realm.hero(1, backpack=[weapon("axe", attack=20)] + [potion()] * 9).use("axe")
    assert (hero.weapon["slug"], hero.attack) == ("axe", 70)
    assert Counter(hero.carries) == {"potion": 9, "sword": 1}


def test_an_item_of_an_unknown_kind_is_refused_and_kept():
    relic = replace(mana_potion(), kind="relic")
    hero = draw("1").hero(1, mana=0, backpack=[relic])
    assert hero.tries(Use(hero.item("ether"))) == "no_effect"
    assert (hero.carries, hero.mana) == (["ether"], 0)


def test_unequipping_needs_a_weapon_and_room_for_it():
    realm = draw("1")
    hero = realm.hero(1, backpack=[weapon()])
    assert hero.tries(Unequip()) == "no_weapon"
    hero.use("sword")
    realm.hero(1, backpack=[potion()] * 10)
    assert hero.tries(Unequip()) == "backpack_full"
    hero.drop("potion")
    hero.does(Unequip())
    assert (hero.weapon, hero.attack, hero.carries.count("sword")) == (None, 50, 1)


def test_d14_any_hero_carries_a_spell_but_learning_needs_its_level():
    realm = draw("1 T", loot={spell(level=3): 1})
    hero = realm.hero(1, level=2, tile=(1, 0))
    hero.pick_up()
    assert hero.tries(Use(hero.item("spark"))) == "level_too_low"
    realm.hero(1, level=3).use("spark")
    assert (hero.carries, [it["slug"] for it in hero.spells]) == ([], ["spark"])


def test_d14_casting_needs_and_spends_the_spells_mana():
    realm, mage, rival = duel()
    realm.hero(1, mana=29, backpack=[spell(mana_cost=30)]).use("spark")
    assert mage.tries(Cast(spell="spark", hero=2)) == "not_enough_mana"
    assert (mage.mana, rival.health) == (29, 100)
    realm.hero(1, mana=30).cast("spark", rival)
    assert mage.mana == 0
    assert rival.health < 100


def test_d14_a_spell_in_the_backpack_cannot_be_cast():
    realm, mage, _ = duel()
    realm.hero(1, backpack=[spell()])
    assert mage.tries(Cast(spell="spark", hero=2)) == "unknown_spell"


def test_a_spell_is_learned_once_and_for_good():
    hero = draw("1").hero(1, backpack=[spell(), spell()])
    hero.use("spark")
    assert hero.tries(Use(hero.item("spark"))) == "already_known"
    assert hero.carries == ["spark"]
    assert hero.tries(Drop(hero.spells[0]["id"])) == "no_such_item"


@pytest.mark.parametrize(
    ("kind", "before", "after"),
    [
        (potion(), 50, (80, 50)),
        (potion(), 90, (100, 90)),
        (mana_potion(), 50, (50, 70)),
        (mana_potion(), 90, (90, 100)),
    ],
)
def test_d15_a_potion_restores_up_to_the_maximum_and_is_used_up(kind, before, after):
    hero = draw("1").hero(1, health=before, mana=before, backpack=[kind])
    hero.use(kind.slug)
    assert ((hero.health, hero.mana), hero.carries) == (after, [])


@pytest.mark.parametrize(("kind", "other"), [(potion(), "mana"), (mana_potion(), "health")])
def test_a_potion_that_would_do_nothing_is_refused_and_stays(kind, other):
    hero = draw("1").hero(1, backpack=[kind], **{other: 1})
    assert hero.tries(Use(hero.item(kind.slug))) == "no_effect"
    assert hero.carries == [kind.slug]


def test_treasure_is_drawn_from_the_weighted_loot_table():
    realm = draw(*["T" * 40] * 25, loot={potion(): 3, weapon(): 1, spell(): 0})
    drawn = Counter(item.kind.slug for item in realm.state.ground.values())
    assert set(drawn) == {"potion", "sword"}
    assert drawn["sword"] == pytest.approx(250, abs=50)


def test_chests_and_other_heroes_backpacks_are_secret():
    realm = draw("1 2 T", loot={weapon(): 1})
    realm.hero(1, backpack=[weapon()])
    assert "sword" in str((realm.view(1), realm.seen_by(1)))
    for viewer in 2, None:
        assert "sword" not in str((realm.view(viewer), realm.seen_by(viewer)))


def test_each_fresh_treasure_is_replaced_20_s_after_it_was_collected():
    realm = draw("1 T T")
    hero = realm.hero(1)
    for _ in range(2):
        hero.move("east")
        hero.pick_up()
        realm.wait(5)
    counts = []
    for seconds in 9.99, 0.02, 4.98, 0.02, 100:
        realm.wait(seconds)
        counts.append(len(realm.treasures))
    assert counts == [0, 1, 1, 2, 2]
    assert sorted(map(tile_of, realm.treasures)) == [(0, 0), (1, 0)]


def test_a_new_treasure_waits_for_a_free_tile():
    realm = draw("1 T 2")
    realm.hero(1, tile=(1, 0)).pick_up()
    realm.join(3)
    realm.wait(60)
    assert realm.treasures == []
    realm.hero(2).move("west")
    assert realm.treasure_at(2, 0)


def test_picking_up_a_dropped_item_brings_no_new_treasure():
    realm = draw("1 . .")
    hero = realm.hero(1, backpack=[potion()])
    hero.drop("potion")
    hero.pick_up()
    realm.wait(700)
    assert (realm.treasures, hero.carries) == ([], ["potion"])


def test_a_dropped_item_lies_for_10_minutes_and_a_chest_for_ever():
    realm = draw("1 T")
    realm.hero(1, backpack=[potion()]).drop("potion")
    realm.wait(599.9)
    assert realm.treasure_at(0, 0)
    realm.wait(0.2)
    assert list(map(tile_of, realm.treasures)) == [(1, 0)]


@pytest.mark.parametrize("slug", ["potion", "sword"])
def test_a_tile_holds_several_items_and_a_hero_chooses_among_them(slug):
    realm = draw("1")
    hero = realm.hero(1, backpack=[potion(), weapon()])
    wanted = hero.item(slug)
    hero.drop("potion")
    hero.drop("sword")
    hero.does(PickUp(wanted))
    assert (hero.carries, len(realm.treasure_at(0, 0))) == ([slug], 1)
