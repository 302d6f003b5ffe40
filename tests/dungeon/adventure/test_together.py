"""V8 to V10, and marks: levels, going down, and the arena."""

import pytest

from game.dungeon.rules.adventure import commands as c
from game.dungeon.rules.commands import Attack, Leave, Mark, Move, PickUp
from game.dungeon.rules.effects import PartyChanged
from tests.dungeon.adventure.field import BLADE, draw
from tests.dungeon.stage import potion


def test_a_veteran_is_scaled_down_and_loses_the_same_share_of_health():
    shares, blows = [], []
    for level in 3, 30:
        field = draw("1 r", levels=(1, 3), monster_attack=60)
        hero = field.hero(1, level=level)
        hero.attacks()
        field.until("hit", on=hero.ref)
        assert hero.plays_at == 3
        shares.append(hero.wounds[0] / hero.max_health)
        blows.append(hero.blows[0])
    assert shares[0] == pytest.approx(shares[1], rel=0.03)
    assert blows[0] == blows[1]


def test_a_newcomer_is_scaled_up_only_in_a_party_with_someone_who_has_reached_the_map():
    field = draw("1 2 3", levels=(7, 9))
    newcomer, veteran = field.hero(1), field.hero(2, level=7)
    for slot in 1, 3:
        field.call(field.game.receive, slot, PartyChanged("ours").json)
    assert (newcomer.plays_at, newcomer.attack) == (1, 50)
    field.call(field.game.receive, 2, PartyChanged("ours").json)
    assert (newcomer.plays_at, newcomer.attack, newcomer.level) == (7, veteran.attack, 1)
    veteran.does(Leave())
    assert newcomer.plays_at == 1


def test_each_earns_experience_and_loot_for_its_own_level():
    rat = {"type": "monster", "kind": "rat", "level": 7}
    field = draw("1 2 . . . . r", levels=(7, 9), party="ours", legend={"r": rat})
    newcomer, veteran = field.hero(1), field.hero(2, level=7)
    before = veteran.experience
    veteran.slays()
    assert (newcomer.experience, veteran.experience - before) == (20, 140)
    assert [hero.loot[0]["item"]["level"] for hero in (newcomer, veteran)] == [1, 7]


def test_a_kill_counts_towards_a_card_for_the_party_and_not_for_a_stranger_far_off():
    field = draw("1 2 . . . . r" + " ." * 20 + " 3")
    for slot in 1, 2:
        field.call(field.game.receive, slot, PartyChanged("ours").json)
    field.hero(2).slays()
    heroes = field.state.heroes
    assert field.state.unsaved.kills == {(heroes[1].id, "rat"): 1, (heroes[2].id, "rat"): 1}


def test_better_gear_stays_better_when_scaled():
    attacks = []
    for level, rarity in (10, "common"), (20, "common"), (20, "epic"):
        hero = draw("1 .", levels=(1, 2)).hero(1, level=20)
        hero.wears(BLADE, level=level, rarity=rarity)
        attacks.append(hero.attack)
    assert attacks == sorted(set(attacks))


def downed(*rows, **options):
    field = draw(*rows, **options)
    hero = field.hero(1, health=1, backpack=[potion()])
    field.until("hero_died", slot=1)
    return field, hero


def test_a_friend_who_stays_beside_a_downed_hero_for_three_seconds_raises_it():
    field, hero = downed("2 . 1 r", monster_attack=2)
    friend = field.heroes[1]
    field.wait(10)
    assert (hero.health, hero.tries(Move("west"))) == (0, "dead")
    friend.move("east")
    field.wait(2.5)
    friend.move("west", "east")
    field.wait(2.5)
    assert hero.health == 0
    assert field.until("raised")["by"] == friend.ref
    assert (hero.health, hero.carries) == (40, ["potion"])


def test_returning_goes_to_the_last_waystone_and_leaves_an_item_for_its_owner_alone():
    field = draw("2 1 . . w . . . . . . r")
    other, hero = field.hero(2), field.hero(1, backpack=[potion()])
    assert hero.tries(c.Return()) == "not_down"
    hero.move(*["east"] * 7)
    field.hero(1, health=1)
    field.until("hero_died")
    hero.does(c.Return())
    assert (hero.tile, hero.health, hero.carries) == ((4, 0), 100, [])
    [left] = hero.loot
    assert (left["x"], left["yours"], other.loot) == (8, True, [])
    assert field.hero(2, tile=(8, 0)).tries(PickUp(left["id"])) == "nothing_here"
    assert not any(it["kind"] == "dropped" for it in field.seen_by(2))


def test_leaving_while_down_costs_what_returning_does():
    field, hero = downed("1 r")
    hero.does(Leave())
    [gone], [left] = field.state.unsaved.departed, field.state.ground.values()
    assert (gone.backpack, gone.health, left.owner) == ([], 100, gone.id)


def test_when_all_are_down_the_fight_resets():
    field = draw("1 K")
    hero = field.hero(1, health=30)
    hero.attacks()
    assert not field.until("fight_ended")["won"]
    king = field.monster
    assert (king["health"], king["phase"], king["awake"]) == (king["max_health"], 0, False)


def test_heroes_cannot_hurt_each_other_outside_an_arena():
    field = draw("1 2 d")
    one, other = field.heroes
    assert one.tries(Attack(hero=2)) == one.tries(c.TakeSide("red")) == "peaceful_map"
    one.power(minion=field.monster["id"])
    assert (len(one.blows), other.wounds) == (1, [])


def arena(*sides):
    field = draw("@ 1 2 3 4 @", more={"arena": True}, arena_rounds=2, arena_damage_percent=100)
    for hero, side in zip(field.heroes, sides, strict=False):
        hero.does(c.TakeSide(side))
    return field, *field.heroes


def board(field):
    return field.view()["adventure"]["arena"]


def test_a_free_for_all_has_rounds_a_score_and_an_end_and_costs_nothing():
    field, one, other, *_ = arena("alone", "alone")
    field.hero(2, backpack=[potion()])
    assert one.tries(Attack(hero=2)) == "peaceful_map"
    for score in 1, 2:
        field.wait(5.1)
        assert (board(field)["phase"], board(field)["round"]) == ("fighting", score)
        assert one.tries(Leave()) == "in_fight"
        one.does(c.UsePower(1, hero=2))
        assert field.heard("round_ended")[-1] == {
            "kind": "round_ended",
            "slots": [1],
            "match": score == 2,
        }
    assert (other.health, other.carries, one.experience, board(field)["contestants"]) == (
        100,
        ["potion"],
        0,
        [],
    )


def test_teams_spare_their_own_and_those_who_look_on():
    field, red, mate, blue, onlooker = arena("red", "red", "blue")
    field.wait(5.1)
    assert red.tile == mate.tile != blue.tile
    for hero in mate, blue, onlooker:
        field.hero(hero.slot, tile=(2, 0))
    red.power(hero=3)
    assert [bool(it.wounds) for it in (mate, blue, onlooker)] == [False, True, False]
    assert onlooker.tries(Attack(hero=3)) == "peaceful_map"
    blue.does(c.TakeSide(None))
    assert [it["score"] for it in board(field)["contestants"]] == [1, 1]


def test_at_the_time_limit_the_healthier_side_wins():
    field, *_ = arena("red", "blue")
    field.wait(5.1)
    field.hero(1, health=50)
    assert field.until("round_ended")["slots"] == [2]


def test_a_mark_is_seen_by_the_party_alone():
    field = draw("1 2 #", party="ours")
    field.join(3)
    hero = field.heroes[0]
    assert [hero.tries(Mark(x, 0)) for x in (2, 1, 1)] == ["blocked", "done", "too_fast"]
    marked = {"kind": "marked", "slot": 1, "x": 1, "y": 0}
    assert [marked in field.seen_by(slot) for slot in (1, 2, 3)] == [True, True, False]


def test_each_fall_adds_to_the_might_of_a_boss_until_nobody_has_fallen_for_a_while():
    field = draw(". . . .", "1 2 3 K", boss_fury_percent=30, raise_seconds=60, monster_attack=1)
    for slot, might in (3, 30), (2, 60):
        field.hero(slot, health=1)
        field.until("hero_died", slot=slot)
        assert [(it["kind"], it["amount"]) for it in field.monster["statuses"]] == [
            ("might", might)
        ]
    field.wait(21)
    assert (field.monster["awake"], field.monster["statuses"]) == (True, [])
