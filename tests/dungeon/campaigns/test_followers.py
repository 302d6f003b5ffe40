"""People who follow a hero and fight for it."""

from game.dungeon.rules.adventure import commands as c
from tests.dungeon.campaigns.table import LEGEND, Table, on, story

RED = {"R": {"id": "red", "type": "person", "name": "Red", "fights_as": "rat"}}
OGRE = {"o": {"id": "ogre", "type": "monster", "kind": "ogre", "level": 1}}
CALL = on('talk = "red"', '{ call = "red" }')
ARRIVE = on('talk = "ann"', '{ dismiss = "red" }, { set = "safe" }', '{ called = "red" }')
ROAD = "@ R" + " ." * 20 + " A / " + ". " * 23


def escort(*triggers, yard=ROAD, heroes=1, legend=None, **options):
    """The first hero has called Red."""
    legend = RED | OGRE | (legend or {})
    table = Table(story(CALL, *triggers, yard=yard, legend=legend, **options))
    party = [table.hero() for _ in range(heroes)]
    assert party[0].goes_to("red") == "done"
    return table.realm("yard"), *party


def red(field):
    return next((it for it in field.minions if it.get("thing") == "red"), None)


def falls(hero):
    """It stands before the ogre until it is down."""
    hero.walks(hero.around(hero.world.things["ogre"]))
    hero.stage.hero(hero.slot, health=1)
    hero.stage.until("hero_died", slot=hero.slot)


def test_a_follower_leaves_its_place_keeps_up_and_goes_back_when_dismissed():
    field, hero, friend = escort(ARRIVE, heroes=2)
    assert (red(field)["ally"], hero.absent, friend.absent) == (1, ["red"], ["red"])
    assert friend.uses("red") == "no_such_thing"
    hero.walks({(21, 0)})
    assert red(field)["x"] >= 21 - 10
    hero.uses("ann")
    assert (red(field), hero.flag("safe"), friend.flag("safe")) == (None, 1, 0)
    assert field.seen_by(2)[-1]["changes"]["absent"] == []


def test_it_fights_for_its_leader_and_a_kill_counts_for_the_whole_party():
    won = on('kill = "beast"', '{ dismiss = "red" }, { set = "won" }', '{ called = "red" }')
    weak = {"m": LEGEND["m"] | {"kind": "rat"}}
    field, hero, friend = escort(won, yard="@ R . . m / . . . . .", heroes=2, legend=weak)
    follower = red(field)["id"]
    assert field.until("minion_died")["by"] == {"minion": follower}
    assert (hero.flag("won"), friend.flag("won"), red(field)) == (1, 1, None)


def test_one_that_falls_is_back_at_its_place_and_can_be_called_again():
    field, hero = escort(yard="@ R . . . . . o / . . . . . . . .")
    hero.walks({(3, 0)})
    hero.world.followers["red"].health = 1
    hero.move("west")
    field.until("minion_died", id=red(field)["id"])
    assert hero.absent == []
    hero.goes_to("red")
    assert red(field)["health"] == red(field)["max_health"]


def test_it_heals_while_its_leader_is_in_no_fight():
    field, hero = escort()
    hero.world.followers["red"].health = 1
    field.wait(6)
    assert red(field)["health"] == red(field)["max_health"]


def test_a_friend_who_is_there_takes_over_from_a_leader_who_leaves_and_the_last_ends_it():
    field, _hero, _away, _friend = escort(heroes=3)
    field.call(field.game.set_away, 2, True)
    field.call(field.game.leave, 1, "left")
    assert field.heard("minion_changed")[-1]["changes"] == {"ally": 3}
    field.call(field.game.leave, 3, "left")
    assert red(field)["ally"] == 2
    field.call(field.game.leave, 2, "left")
    assert red(field) is None


def test_a_friend_takes_over_from_a_leader_who_falls_and_it_goes_back_when_all_are_down():
    harmless = {"R": RED["R"] | {"fights_as": "dummy"}}
    field, hero, friend = escort(yard=ROAD.replace("A", "o"), heroes=2, legend=harmless)
    falls(hero)
    assert red(field)["ally"] == 2
    field.call(field.game.leave, 1, "kicked")
    falls(friend)
    assert (red(field), friend.absent) == (None, [])


def test_on_a_shared_map_no_stranger_takes_over():
    field, _hero, stranger = escort(heroes=2, shared=True)
    field.call(field.game.leave, 1, "left")
    assert (red(field), stranger.absent) == (None, [])


def test_one_that_a_victory_frees_follows_a_hero_who_is_up():
    freed = on('kill = "ogre"', '{ call = "red" }')
    table = Table(story(freed, yard=ROAD.replace("A", "o"), legend=RED | OGRE))
    hero, friend = table.hero(), table.hero()
    friend.walks({(16, 1)})
    falls(hero)
    friend.beats("ogre")
    assert red(hero.stage)["ally"] == 2


def test_it_stays_on_its_map_and_goes_back_at_a_restart():
    field, hero = escort(yard="@ R > / . . .", cellar="@ <")
    field.reload()
    assert (red(field), hero.absent) == (None, [])
    hero.goes_to("red")
    hero.goes_to("down")
    assert (hero.map, hero.stage.minions, red(field)) == ("cellar", [], None)


def test_it_stays_through_a_change_of_class():
    field, hero = escort()
    hero.does(c.ChooseClass("ranger"))
    assert red(field)["ally"] == 1


def test_a_new_version_changes_it_in_place_or_sends_it_back():
    def version(*triggers, **fields):
        return story(*triggers, yard=ROAD, legend={"R": RED["R"] | {"until": "x"} | fields})

    field, hero = escort(legend={"R": RED["R"] | {"until": "x"}})
    follower = red(field)["id"]
    hero.table.publish(version(CALL, fights_as="log"))
    assert (red(field)["id"], red(field)["slug"]) == (follower, "log")
    hero.table.publish(version(fights_as=""))
    assert (red(field), hero.absent) == (None, [])


def test_a_fight_that_was_won_without_the_follower_is_there_again_on_coming_back():
    won = on('kill = "beast"', '{ set = "won" }', '{ called = "red" }')
    done = on('talk = "ann"', '{ end = "Done." }', '{ flag = "won" }')
    tale = story(CALL, won, done, yard="@ R A m / . . . .", legend=RED)
    hero = Table(tale).hero()
    hero.beats("beast")
    assert hero.restarts() == "done"
    hero.goes_to("red")
    hero.beats("beast")
    assert hero.flag("won")
