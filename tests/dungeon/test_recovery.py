"""Death, rest and safety."""

from math import inf

import pytest

from game.dungeon.rules.commands import Attack, Cast, Move, PickUp
from tests.dungeon.stage import draw, duel, hunt, mana_potion, potion, spell, weapon


def test_d10_a_dying_hero_drops_one_random_backpack_item_on_that_tile():
    dropped = set()
    for seed in range(20):
        realm, hero = hunt(5, seed=seed)
        realm.hero(1, backpack=[potion(), mana_potion(), weapon()]).fight()
        (lying,) = realm.treasure_at(1, 0)
        assert sorted([*hero.carries, lying["item"]["slug"]]) == ["ether", "potion", "sword"]
        dropped.add(lying["item"]["slug"])
    assert dropped == {"ether", "potion", "sword"}


def test_d10_with_an_empty_backpack_nothing_drops_not_even_the_weapon_or_a_spell():
    realm, hero = hunt(5)
    realm.hero(1, health=1, backpack=[weapon(), spell()])
    hero.use("sword")
    hero.use("spark")
    hero.fight()
    assert (hero.health, realm.treasures) == (0, [])
    assert (hero.weapon["slug"], len(hero.spells)) == ("sword", 1)


def test_the_dead_neither_act_nor_can_be_attacked():
    realm, hero, rival = duel()
    realm.hero(2, backpack=[potion()])
    hero.fight(rival)
    assert {rival.tries(it) for it in (Move("east"), PickUp(), Attack(hero=1))} == {"dead"}
    assert hero.tries(Attack(hero=2)) == "no_such_hero"


@pytest.mark.parametrize("seed", range(5))
def test_a_dead_hero_returns_after_5_s_whole_on_a_free_tile_with_level_and_experience(seed):
    realm = draw("1 M T # 2", levels=(5, 5), seed=seed)
    hero = realm.hero(1, level=2, health=1, mana=0, tile=(1, 0))
    hero.fight()
    realm.wait(4.99)
    assert (hero.health, hero.mana) == (0, 0)
    realm.wait(0.02)
    assert (hero.tile, hero.health, hero.mana) == ((0, 0), 110, 110)
    assert (hero.level, hero.experience) == (2, 102)


def test_with_no_free_tile_a_dead_hero_returns_on_any_floor():
    realm = draw("# M #", levels=(5, 5))
    hero = realm.join(1)
    hero.fight()
    realm.wait(5.01)
    assert (hero.tile, hero.health) == ((1, 0), 100)


def test_out_of_a_fight_a_hero_regains_3_percent_a_second():
    realm = draw("1")
    hero = realm.hero(1, health=10, mana=20)
    realm.wait(1.01)
    assert (hero.health, hero.mana) == (13, 23)
    realm.wait(9)
    assert (hero.health, hero.mana) == (40, 50)


def test_rest_loses_no_fractions():
    realm = draw("1")
    hero = realm.hero(1, level=2, health=10)
    realm.wait(10.01)
    assert hero.health == 10 + 33


def test_walking_does_not_interrupt_rest():
    realm = draw("1 .")
    hero = realm.hero(1, health=10, safe=True)
    hero.move(*["east", "west"] * 9)
    assert hero.health == 16


def test_rest_stops_at_the_maximum_and_the_realm_sleeps():
    realm = draw("1")
    hero = realm.hero(1, health=99, mana=50)
    realm.wait(60)
    assert (hero.health, hero.mana, realm.game.next_due()) == (100, 100, inf)


def test_nobody_rests_in_a_fight():
    realm, hero, rival = duel()
    realm.hero(1, mana=0)
    realm.hero(2, mana=0)
    hero.attacks(rival)
    realm.wait(2.1)
    assert (hero.mana, rival.mana, hero.health, rival.health) == (0, 0, 25, 25)


def test_an_arrival_is_safe_from_heroes_until_5_s_after_its_first_step():
    realm = draw("1 @")
    bully, newcomer = realm.hero(1, tile=(1, 0), backpack=[spell()]), realm.join(2)
    bully.use("spark")
    realm.wait(300)
    assert bully.tries(Attack(hero=2)) == bully.tries(Cast(spell="spark", hero=2)) == "hero_safe"
    newcomer.move("west")
    realm.wait(3)
    newcomer.move("east")
    realm.wait(1.99)
    assert bully.tries(Attack(hero=2)) == "hero_safe"
    realm.wait(0.02)
    assert bully.tries(Attack(hero=2)) == "done"


def test_fighting_a_minion_keeps_the_safety_which_does_not_stop_the_minion():
    realm = draw("M")
    hero = realm.join(1)
    hero.fight()
    assert (hero.safe, hero.health) == (True, 92)


def after_a_killing():
    """Hero 2 has just returned from hero 1's blow, to the tile of heroes 1 and 3."""
    realm = draw("1 2 3 @")
    killer, victim, other = (realm.hero(slot, tile=(3, 0)) for slot in (1, 2, 3))
    killer.fight(victim)
    realm.wait(5)
    return realm, killer, victim, other


def test_a_returned_hero_is_safe_from_all_for_a_moment_and_from_its_killer_for_2_minutes():
    realm, killer, victim, other = after_a_killing()
    assert other.tries(Attack(hero=2)) == "hero_safe"
    victim.move("west", "east")
    realm.wait(119.8)
    assert other.tries(Attack(hero=2)) == "done"
    assert killer.tries(Attack(hero=2)) == "safe_from_you"
    assert [it.odds["heroes"]["2"]["safe_from_you"] for it in (killer, other)] == [True, False]
    realm.wait(0.1)
    assert not killer.odds["heroes"]["2"]["safe_from_you"]
    assert killer.tries(Attack(hero=2)) == "done"


def test_attacking_any_hero_ends_both_safeties():
    _, killer, victim, other = after_a_killing()
    victim.attacks(other)
    assert killer.tries(Attack(hero=2)) == "done"


def test_striking_back_does_not_end_the_safety_from_the_killer():
    realm, killer, victim, other = after_a_killing()
    victim.move("west", "east")
    realm.wait(6)
    other.attacks(victim)
    realm.wait(1)
    assert victim.target == other.ref
    assert killer.tries(Attack(hero=2)) == "safe_from_you"
