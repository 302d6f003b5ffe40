"""Foes that wait for another's fall or for a trigger, pursuers, and traps that triggers spring."""

from game.dungeon.content.shorthand import does, move
from game.dungeon.rules.adventure import commands as c
from game.dungeon.rules.adventure.catalog import Drop, LootTable
from game.dungeon.rules.campaigns.script import Variable
from game.dungeon.rules.commands import Attack
from game.dungeon.rules.playtest import CampaignPlaytest
from tests.dungeon.adventure.field import draw, monster
from tests.dungeon.campaigns.table import LEGEND, Table, on, story

LOG = LEGEND["m"]
WAVES = {
    "a": LOG | {"id": "first"},
    "b": LOG | {"id": "second", "after": "first"},
    "D": {"id": "door", "type": "door", "after": "second"},
}
ALARM = on('use = "lever"', '{ call = "first" }', '{ pulled = "lever" }')
TRUCE = on('use = "lever"', '{ dismiss = "first" }')
YARD = "@ L . . . . . a b / . . . . . . . . . / D . . . . . . . ."
AVALANCHE = """[monsters.snow]
name = "Avalanche"
picture = "rat"
role = "pursuer"
leash = 80
health = 2000
step_seconds = 0.5
"""


def siege(*triggers, heroes=1, yard=YARD, legend=None):
    table = Table(story(*triggers, yard=yard, legend=WAVES | (legend or {})))
    return table.realm("yard"), *(table.hero() for _ in range(heroes))


def there(field):
    return [it["thing"] for it in field.minions]


def test_waves_come_one_after_another_and_charge_the_whole_party():
    field, hero, friend = siege(ALARM, heroes=2)
    assert (there(field), [it["id"] for it in field.view()["things"]]) == ([], ["door", "lever"])
    hero.uses("lever")
    assert (there(field), hero.fighting, friend.fighting) == (["first"], True, True)
    hero.beats("first")
    assert (there(field), friend.fighting, field.thing("door")["sealed"]) == (
        ["second"],
        True,
        True,
    )
    friend.beats("second")
    assert (there(field), friend.goes_to("door")) == ([], "done")


def test_a_dismissed_foe_is_not_beaten_and_a_beaten_one_is_not_called_again():
    field, hero = siege(ALARM, TRUCE)
    hero.uses("lever")
    hero.uses("lever")
    assert (there(field), hero.fighting) == ([], False)
    assert field.heard("fight_ended", dismissed=True)
    hero.uses("lever")
    hero.beats("first")
    hero.uses("lever")
    hero.uses("lever")
    assert there(field) == ["second"]


def test_a_siege_goes_on_where_it_was_after_a_restart_or_a_new_version():
    field, hero = siege(ALARM)
    field.reload()
    assert there(field) == []
    hero.uses("lever")
    before = field.minions[0]["id"]
    field.reload()
    assert [it["id"] for it in field.minions] == [before]
    hero.beats("first")
    hero.table.publish(story(ALARM, TRUCE, yard=YARD, legend=WAVES))
    assert (there(field), hero.fighting) == (["second"], True)
    field.reload()
    assert there(field) == ["second"]
    hero.beats("second")
    field.reload()
    assert (there(field), field.thing("door")["sealed"]) == ([], False)


def test_a_new_version_can_make_a_foe_wait_or_stop_waiting():
    field, hero = siege()
    hero.walks({(5, 0)})
    assert hero.fighting
    hero.table.publish(story(ALARM, yard=YARD, legend=WAVES))
    assert (there(field), hero.fighting) == ([], False)
    hero.table.publish(story(yard=YARD, legend=WAVES))
    assert there(field) == ["first"]


def test_a_wave_finishes_its_fight_when_a_latecomer_brings_the_one_before_it_back():
    needed = on('kill = "first"', '{ set = "held" }')
    field, hero = siege(
        ALARM, needed, on('enter = "yard"', '{ end = "Done." }', '{ flag = "held" }')
    )
    hero.uses("lever")
    hero.beats("first")
    hero.table.hero()
    assert sorted(there(field)) == ["first", "second"]
    field.wait(30)
    assert there(field) == ["first"]


def test_waves_need_no_campaign_and_those_that_wait_for_each_other_never_come():
    rat = {"type": "monster", "kind": "rat", "level": 1}
    legend = {
        "a": rat | {"id": "a"},
        "b": rat | {"id": "b", "after": "a", "loot": "flask"},
        "x": rat | {"id": "x", "after": "y"},
        "y": rat | {"id": "y", "after": "x"},
    }
    flask = LootTable(slug="flask", name="Flask", drops=(Drop(item="potion"),))
    field = draw("1 . a b x y", legend=legend, spoils=[flask])
    [hero] = field.heroes
    hero.slays()
    assert there(field) == ["b"]
    hero.slays()
    assert there(field) == []
    assert sorted(it["item"]["slug"] for it in hero.loot) == ["blade", "potion"]


def test_a_village_with_a_siege_to_come_is_still_a_place_to_change_class():
    _field, hero = siege(ALARM, legend={"b": LEGEND["A"]})
    assert hero.tries(c.ChooseClass("ranger")) == "done"
    hero.uses("lever")
    assert hero.tries(c.ChooseClass("knight")) == "not_peaceful"


def test_a_trap_that_a_lever_springs_can_end_a_wave_and_so_bring_on_the_next():
    hammer = """[moves.hammer]
    name = "Hammer"
    aim = "self"
    shape = "circle"
    effects = [{ kind = "damage", amount = 100 }]
    """
    legend = {
        "a": LOG | {"id": "first", "kind": "ogre"},
        "x": {"id": "hammer", "type": "trap", "move": "hammer", "picture": "anvil"},
    }
    spring = on('use = "lever"', '{ spring = "hammer" }')
    field, hero, _friend = siege(spring, hammer, yard="@ L . x a . . b", heroes=2, legend=legend)
    hero.world.packs["first"].members[0].health = 1
    hero.uses("lever")
    field.wait(0.1)
    assert (there(field), len(field.heard("acted", move="tale.hammer"))) == (["second"], 1)
    assert (hero.wounds, field.thing("hammer")["picture"]) == ([], "anvil")


def chase():
    legend = {"a": LOG | {"id": "first", "kind": "snow"}, "!": {"id": "safe", "type": "plate"}}
    triggers = (
        on('enter = "plate"', '{ call = "first" }'),
        on('enter = "safe"', '{ dismiss = "first" }'),
    )
    return siege(
        *triggers, AVALANCHE, yard="a" + " ." * 9 + " @ _" + " ." * 45 + " !", legend=legend
    )


def test_a_pursuer_keeps_on_for_as_long_as_it_is_moving_and_until_it_is_dismissed():
    field, hero = chase()
    for _ in range(46):
        hero.move("east")
        field.wait(0.5)
    assert hero.fighting
    assert field.monster["x"] > 30
    hero.move("east")
    assert (field.minions, hero.fighting) == ([], False)


def test_a_chase_that_was_broken_off_begins_again_at_the_next_call():
    field, hero = chase()
    hero.move("east", "east")
    field.reload()
    assert not hero.fighting
    hero.move("west")
    assert hero.fighting


def test_a_pursuer_cannot_be_pushed_and_no_attack_turns_on_it_unasked():
    gust = move("gust", "Gust", "cry", does("push", 3), reach=3)
    snow = monster("log", role="pursuer", health=2000, step_seconds=5)
    field = draw("r 1 l . . .", moves=[gust], power="gust", monsters=[snow])
    [hero] = field.heroes
    rat, snow = sorted(field.minions, key=lambda it: it["x"])
    hero.power(minion=snow["id"])
    hero.does(Attack(minion=rat["id"]))
    field.until("minion_died")
    field.wait(2)
    assert (field.monster["x"], field.monster["health"]) == (2, snow["max_health"])


def test_a_playtest_can_begin_in_the_middle_of_a_siege():
    legend = WAVES | {"D": LEGEND["A"] | {"fights_as": "dummy"}}
    table = Table(story(ALARM, yard=YARD, legend=legend))
    field, called = table.realm("yard"), {Variable("called", it): 1 for it in ("first", "ann")}
    field.game = CampaignPlaytest(field.state, None, called)
    table.hero()
    assert sorted(there(field)) == ["ann", "first"]
