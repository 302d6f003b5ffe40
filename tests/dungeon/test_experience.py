import pytest

from game.dungeon.rules.commands import Leave
from tests.dungeon.stage import draw, duel, hunt, tile_of


def stats(hero):
    return hero.level, hero.max_health, hero.max_mana, hero.attack, hero.defence


def test_d3_a_new_hero_is_level_1_with_100_100_50_50():
    hero = draw(".").join(1)
    assert stats(hero) == (1, 100, 100, 50, 50)
    assert (hero.health, hero.mana, hero.experience) == (100, 100, 0)


@pytest.mark.parametrize(
    ("total", "expected"),
    [
        (99, (1, 100, 100, 50, 50)),
        (100, (2, 110, 110, 55, 55)),
        (399, (2, 110, 110, 55, 55)),
        (400, (3, 120, 120, 60, 60)),
        (999, (3, 120, 120, 60, 60)),
        (1000, (4, 130, 130, 65, 65)),
        (2000, (5, 140, 140, 70, 70)),
    ],
)
def test_d4_one_gain_crosses_every_level_that_it_pays_for(total, expected):
    hero = draw("1 T", treasure_experience=total).hero(1, tile=(1, 0))
    hero.pick_up()
    assert stats(hero) == expected


@pytest.mark.parametrize(("before", "points"), [(89, (5, 5)), (90, (110, 110))])
def test_only_a_level_up_refills_health_and_mana(before, points):
    hero = draw("1 T").hero(1, tile=(1, 0), experience=before, health=5, mana=5)
    hero.pick_up()
    assert (hero.health, hero.mana) == points


def test_a_level_up_does_not_raise_the_dead():
    realm, hero = hunt(5)
    realm.hero(1, experience=99).fight()
    assert (hero.level, hero.health) == (2, 0)


def test_d5_a_treasure_gives_10_but_only_to_the_first_who_picks_it_up():
    realm = draw("1 T 2")
    finder, friend = realm.hero(1, tile=(1, 0)), realm.hero(2, tile=(1, 0))
    for hero in finder, finder, friend:
        hero.pick_up()
        hero.drop("potion")
    assert (finder.experience, friend.experience) == (10, 0)


@pytest.mark.parametrize(("level", "gain"), [(1, 20), (2, 40), (5, 100)])
def test_d11_a_minion_gives_its_killer_20_for_each_of_its_levels(level, gain):
    realm, hero = hunt(level)
    before = realm.hero(1, level=10).experience
    hero.fight()
    assert hero.experience - before == gain


def test_d5_a_duel_gives_the_winner_30_for_each_of_the_losers_levels_and_the_loser_2():
    realm, hero, _ = duel()
    rival = realm.hero(2, level=3, health=1)
    hero.fight(rival)
    assert (hero.experience, rival.experience) == (90, 400 + 2)


def test_d5_losing_to_a_minion_gives_2():
    _, hero = hunt(5)
    hero.fight()
    assert (hero.health, hero.experience) == (0, 2)


def test_d5_a_broken_off_duel_gives_both_sides_2():
    _, hero, rival = duel()
    hero.attacks(rival)
    hero.move("east")
    assert (hero.experience, rival.experience) == (2, 2)


def test_d5_a_hero_who_had_no_time_to_strike_still_fought_the_battle():
    realm = draw("1 M M 2 .")
    slow = realm.hero(1, tile=(1, 0))
    slow.fight()
    slow.move("east")
    slow.attacks()
    realm.hero(2, level=10, tile=(2, 0)).fight()
    assert (len(slow.blows), slow.experience) == (2, 20 + 2)


def test_heroes_share_a_minions_experience_by_damage_dealt():
    realm = draw("1 M 2", levels=(3, 3))
    first, second = realm.hero(1, tile=(1, 0)), realm.hero(2, tile=(1, 0), level=11)
    before = second.experience
    first.attacks()
    second.attacks()
    # Of its 100 health the first took 29. The second's 74 were more than was left.
    assert (first.experience, second.experience - before) == (17, 43)


def test_damage_that_has_healed_earns_no_share():
    realm = draw("1 M 2")
    first, second = realm.hero(1, tile=(1, 0)), realm.hero(2, tile=(1, 0))
    first.attacks()
    first.move("west")
    realm.wait(11)
    second.fight()
    assert (first.experience, second.experience) == (2, 20)


def test_a_hero_who_has_left_gets_no_share():
    realm = draw("1 M 2")
    first, saved = realm.hero(1, tile=(1, 0)), realm.state.heroes[1]
    first.attacks()
    first.move("west")
    realm.wait(6)
    first.does(Leave())
    newcomer = realm.join(1)
    realm.hero(2, tile=(1, 0)).fight()
    assert (saved.experience, newcomer.experience) == (2, 0)


def slay(realm, killer, victim):
    killer.fight(realm.hero(victim.slot, tile=killer.tile, health=1, safe=False))


def test_killing_or_losing_to_the_same_hero_pays_once_in_5_minutes():
    realm, hero, rival = duel(killer_safe_seconds=0)
    earned = []
    for pause in 0, 294, 7:
        realm.wait(pause)
        slay(realm, hero, rival)
        earned.append((hero.experience, rival.experience))
    assert earned == [(30, 2), (30, 2), (60, 4)]


def test_a_victim_cannot_pay_again_under_another_number():
    realm, hero, rival = duel(killer_safe_seconds=0)
    saved = realm.state.heroes[2]
    slay(realm, hero, rival)
    realm.call(realm.game.leave, 2, "dropped")
    realm.wait(6)
    slay(realm, hero, realm.join(3, saved))
    assert hero.experience == 30
    slay(realm, hero, realm.join(2))
    assert hero.experience == 60


def test_fleeing_the_same_minion_pays_once_in_5_minutes():
    realm, hero = hunt(3)
    earned = []
    for pause in 0, 299, 1:
        realm.wait(pause)
        hero.attacks()
        hero.move("east", "west")
        earned.append(hero.experience)
    assert earned == [2, 2, 4]


def test_each_opponent_has_its_own_clock():
    realm = draw("1 M M .")
    hero = realm.hero(1)
    for _ in range(2):
        hero.move("east")
        hero.attacks()
    hero.move("east")
    assert hero.experience == 4


def test_fleeing_and_killing_run_on_separate_clocks():
    realm, hero, rival = duel()
    hero.attacks(rival)
    hero.move("east")
    slay(realm, hero, rival)
    assert (hero.experience, rival.experience) == (2 + 30, 2)


def test_every_minion_killed_pays():
    realm, hero = hunt()
    for _ in range(3):
        realm.hero(1, tile=tile_of(realm.minions[0])).fight()
    assert hero.experience == 60
