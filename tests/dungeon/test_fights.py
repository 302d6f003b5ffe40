"""Damage, the beat of a fight, and minions."""

import pytest

from game.dungeon.rules.commands import Attack, Cast, Use
from tests.dungeon.stage import draw, duel, hunt, potion, spell, tile_of, weapon


def test_d9_a_hero_fights_a_minion_only_on_the_same_tile():
    realm = draw("1 M")
    hero, attack = realm.hero(1), Attack(minion=realm.minions[0]["id"])
    assert hero.tries(attack) == "too_far"
    hero.move("east")
    hero.does(attack)
    assert realm.minions[0]["health"] < 60


def test_d9_a_hero_fights_another_only_on_the_same_tile():
    realm = draw("1 2")
    hero, rival = realm.hero(1, backpack=[spell()]), realm.hero(2)
    hero.use("spark")
    assert hero.tries(Attack(hero=2)) == hero.tries(Cast(spell="spark", hero=2)) == "too_far"
    hero.move("east")
    hero.attacks(rival)
    assert rival.health < 100


def test_d9_a_target_must_exist_and_be_someone_else():
    hero = draw("1").hero(1)
    assert hero.tries(Attack(minion="ghost")) == "no_such_minion"
    assert hero.tries(Attack(hero=2)) == hero.tries(Attack(hero=1)) == "no_such_hero"


@pytest.mark.parametrize("targets", [{}, {"minion": "rat", "hero": 2}])
def test_an_attack_names_exactly_one_target(targets):
    with pytest.raises(ValueError, match="one target"):
        Attack(**targets)


@pytest.mark.parametrize(("bonus", "damage"), [(0, 25), (10, 33), (50, 67)])
def test_damage_is_attack_squared_over_attack_plus_defence(bonus, damage):
    realm, hero, rival = duel()
    realm.hero(1, backpack=[weapon(attack=bonus)]).use("sword")
    hero.attacks(rival)
    assert rival.health == 100 - damage


def test_damage_varies_by_up_to_10_percent_either_way():
    seen = set()
    for seed in range(150):
        _, hero = hunt(luck=True, seed=seed)
        hero.attacks()
        seen.update(hero.blows)
    # 50² / (50 + 20) is 35.7, so from 32.1 to 39.3.
    assert seen == set(range(32, 40))


def test_a_blow_does_at_least_1_damage():
    _, hero = hunt(minion_defence=10_000)
    hero.attacks()
    assert hero.blows == [1]


def test_a_spell_adds_to_the_base_attack_and_meets_half_the_defence():
    realm, mage, rival = duel()
    realm.hero(1, backpack=[spell(attack=25), weapon(attack=40)])
    mage.use("sword")
    mage.use("spark")
    mage.cast("spark", rival)
    assert mage.blows == [56]  # 75² / (75 + 25)


def test_the_odds_show_the_mean_blow_each_way():
    realm, hero, _ = duel()
    realm.hero(2, level=11)
    assert hero.odds == {
        "minion_levels": {"1": {"deals": 36, "takes": 8}},
        "heroes": {"2": {"deals": 17, "takes": 67, "safe_from_you": False}},
    }


def test_each_side_strikes_every_800_ms_until_one_dies():
    realm, hero, rival = duel()
    start, times = realm.now, {1: [], 2: []}
    hero.attacks(rival)
    for _ in range(50):
        for hit in realm.heard("hit"):
            times[hit["by"]["hero"]].append(realm.now - start)
        realm.events.clear()
        realm.call(realm.game.advance, min(realm.game.next_due(), start + 4))
    assert times[1] == pytest.approx([0, 0.8, 1.6, 2.4])
    assert [when - times[2][0] for when in times[2]] == pytest.approx([0, 0.8, 1.6])
    assert (rival.health, hero.target, rival.target) == (0, None, None)


def test_a_minion_strikes_back_by_itself_but_never_first():
    realm, hero = hunt(3)
    realm.wait(60)
    assert hero.health == 100
    hero.attacks()
    realm.wait(0.79)
    assert hero.health == 100 - 18  # 41² / (41 + 50)


def test_repeating_the_attack_gains_no_blow():
    realm, hero, rival = duel()
    for _ in range(7):
        hero.attacks(rival)
        realm.wait(0.1)
    assert hero.blows == rival.blows == [25]


def test_stepping_away_and_back_gains_no_blow():
    realm, hero = hunt(3)
    start = realm.now
    hero.attacks()
    hero.move("east", "west")
    hero.attacks()
    realm.wait(start + 0.79 - realm.now)
    assert len(hero.blows) == 1
    realm.wait(0.02)
    assert len(hero.blows) == 2


def test_turning_to_another_foe_gains_no_blow():
    realm, hero = hunt()
    rival = realm.hero(realm.join(2).slot, tile=hero.tile, safe=False)
    hero.attacks()
    hero.attacks(rival)
    assert rival.health == 100
    realm.wait(0.81)
    assert (rival.health, len(hero.blows)) == (75, 2)


def test_walking_off_ends_the_fight_at_the_cost_of_a_parting_blow():
    realm, hero, rival = duel(rest_percent=0)
    hero.attacks(rival)
    rival.move("east")
    realm.wait(10)
    assert (hero.health, rival.health) == (100, 50)
    assert [hit["parting"] for hit in realm.heard("hit")] == [False, True]


def test_every_foe_deals_a_parting_blow():
    realm = draw("1 2 3")
    runner = realm.hero(1)
    for slot in 2, 3:
        realm.hero(slot, tile=(0, 0)).attacks(runner)
    runner.move("east")
    assert [hit["by"]["hero"] for hit in realm.heard("hit", parting=True)] == [2, 3]


def test_a_parting_blow_can_kill():
    realm, hero = hunt()
    realm.hero(1, health=1).attacks()
    hero.move("east")
    assert (hero.health, len(realm.heard("hero_died"))) == (0, 1)


def test_casting_takes_the_place_of_the_next_blow():
    realm, mage, rival = duel()
    realm.hero(1, backpack=[spell(attack=0)]).use("spark")
    start = realm.now
    mage.attacks(rival)
    assert mage.tries(Cast(spell="spark", hero=2)) == "not_yet"
    mage.cast("spark", rival)
    assert realm.now - start == pytest.approx(0.8, abs=0.01)
    realm.wait(0.78)
    assert mage.blows == [25, 33]
    realm.wait(0.04)
    assert mage.blows == [25, 33, 25]


def test_a_spell_opens_a_fight_that_goes_on_with_blows():
    realm, mage, rival = duel()
    realm.hero(1, backpack=[spell()]).use("spark")
    mage.cast("spark", rival)
    realm.wait(0.81)
    assert (mage.blows, rival.blows) == ([56, 25], [25])


def test_drinking_takes_the_place_of_the_next_blow():
    realm, hero, rival = duel()
    realm.hero(1, health=60, backpack=[potion()]).attacks(rival)
    assert hero.tries(Use(hero.item("potion"))) == "not_yet"
    hero.use("potion")
    assert hero.health == 60 - 25 + 30
    realm.wait(0.78)
    assert hero.blows == [25]
    realm.wait(0.04)
    assert hero.blows == [25, 25]


def test_a_minion_left_alone_heals_in_10_s():
    realm, hero = hunt()
    hero.attacks()
    hero.move("east")
    realm.wait(9.99)
    assert realm.minions[0]["health"] < 60
    realm.wait(0.02)
    assert realm.minions[0]["health"] == 60


def test_a_minion_does_not_heal_once_the_fight_is_on_again():
    realm, hero = hunt(3)
    hero.attacks()
    hero.move("east", "west")
    realm.wait(9.5)
    hero.attacks()
    realm.wait(0.7)
    assert realm.minions[0]["health"] == 100 - 29 - 29  # 50² / (50 + 36) each


def test_d11_minions_never_move():
    realm, hero = hunt(3)
    hero.attacks()
    hero.move("east")
    for _ in range(20):
        realm.wait(30)
        assert tile_of(realm.minions[0]) == (1, 0)


@pytest.mark.parametrize(
    ("level", "stats"), [(1, (60, 25, 20)), (2, (80, 33, 28)), (5, (140, 57, 52))]
)
def test_d11_a_minions_stats_follow_from_its_level(level, stats):
    (minion,) = draw("M", levels=(level, level)).minions
    assert (minion["health"], minion["attack"], minion["defence"]) == stats


def test_a_minion_is_of_the_kind_nearest_to_its_level():
    realm = draw("M" * 60, levels=(2, 6))
    assert {(it["level"], it["name"], it["picture"]) for it in realm.minions} == {
        (2, "Rat", "rat.png"),
        *((level, "Ogre", "ogre.png") for level in (3, 4, 5, 6)),
    }


@pytest.mark.parametrize("seed", range(8))
def test_d12_a_killed_minion_is_replaced_on_a_free_tile_where_dropped_items_may_lie(seed):
    realm = draw("1 M M T # 2", seed=seed)
    hero, old = realm.hero(1, backpack=[potion()]), realm.minion_at(1, 0)
    hero.drop("potion")
    hero.move("east")
    hero.fight()
    assert sorted(map(tile_of, realm.minions)) == [(0, 0), (2, 0)]
    assert old["id"] not in [minion["id"] for minion in realm.minions]


def test_d12_with_no_free_tile_the_minion_appears_as_soon_as_there_is_one():
    realm = draw("M T")
    realm.join(1)
    hero = realm.hero(1, tile=(0, 0))
    hero.fight()
    realm.wait(60)
    assert realm.minions == []
    hero.move("east")
    assert list(map(tile_of, realm.minions)) == [(0, 0)]
