"""Things that a hero's own flags bring or take away, and what the checker makes of all that."""

import pytest

from game.dungeon.rules.adventure import commands as c
from game.dungeon.rules.campaigns import references, renames
from tests.dungeon.campaigns.table import LEGEND, SITE, Table, check, on, play, story

ANN, BOB, END = 'talk = "ann"', 'talk = "bob"', '{ end = "Done." }'
SPRING = on(ANN, '{ set = "spring" }')
RED = {"R": {"id": "red", "type": "person", "name": "Red", "fights_as": "rat"}}


def with_fields(mark, **fields):
    return {mark: LEGEND[mark] | fields}


def faults(*triggers, **options):
    return {(it.code, it.thing) for it in check(*triggers, **options).findings if it.fault}


def test_each_hero_of_a_party_has_its_own_village():
    legend = with_fields("B", once="spring") | with_fields("S", until="spring")
    table = Table(story(SPRING, yard="A @ B / . S .", legend=legend))
    hero, friend = table.hero(gold=99), table.hero(gold=99)
    hero.uses("ann")
    for _ in range(2):
        assert (hero.absent, friend.absent) == (["pedlar"], ["bob"])
        assert (hero.uses("bob"), friend.uses("bob")) == ("done", "no_such_thing")
        assert [it.tries(c.Buy("pedlar", 0)) for it in (hero, friend)] == ["no_keeper", "done"]
        hero.stage.reload()


def test_such_a_thing_is_in_nobodys_way():
    hero = Table(story(yard="@ B .", legend=with_fields("B", until="spring"))).hero()
    hero.move("east", "east")
    assert hero.tile == (2, 0)


def test_a_keeper_who_goes_opens_no_shop():
    gone = on('talk = "pedlar"', '{ set = "gone" }')
    hero = Table(story(gone, yard="@ S", legend=with_fields("S", until="gone"))).hero()
    hero.uses("pedlar")
    assert not hero.stage.heard("shop_opened")


def test_a_chest_pays_only_the_friends_for_whom_it_is_there():
    legend = with_fields("C", once="spring", key="iron")
    table = Table(story(SPRING, on('use = "chest"', "{ gold = 7 }"), yard="A @ C", legend=legend))
    hero, friend = table.hero(), table.hero()
    hero.uses("ann")
    hero.uses("chest")
    assert [(it.gold, len(it.keys)) for it in (hero, friend)] == [(7, 1), (0, 0)]
    friend.uses("ann")
    friend.uses("chest")
    assert [(it.gold, len(it.keys)) for it in (hero, friend)] == [(7, 1), (7, 1)]


def test_a_quest_points_at_what_brings_the_portal_and_then_at_the_portal():
    quest = """[quests.errand]
    name = "Errand"
    begins = "here"
    steps = [{ text = "Find Bob.", done = { flag = "found" } }]
    """
    triggers = on('enter = "yard"', '{ set = "here" }'), SPRING, on(BOB, '{ set = "found" }'), quest
    legend = with_fields(">", once="spring") | with_fields("B", once="spring")
    hero = Table(story(*triggers, yard="A @ >", cellar="@ B <", legend=legend)).hero()
    assert (hero.quests[0]["targets"], hero.uses("down")) == (["ann"], "no_such_thing")
    hero.uses("ann")
    assert (hero.quests[0]["targets"], hero.uses("down"), hero.map) == (["down"], "done", "cellar")


def test_a_flag_that_is_renamed_in_mid_play_keeps_its_things_there():
    def version(flag):
        sets = on(ANN, f'{{ set = "{flag}" }}')
        return story(sets, yard="A @ B", legend=with_fields("B", once=flag))

    hero = Table(version("spring")).hero()
    hero.uses("ann")
    hero.table.publish(renames.carry_over(version("spring"), version("thaw"))[0])
    assert hero.absent == []
    hero.table.publish(version("summer"))
    assert hero.absent == ["bob"]


def test_a_secret_door_says_so_and_opens_like_any():
    hero = Table(story(yard="@ D .", legend=with_fields("D", secret=True))).hero()
    assert hero.stage.thing("door")["secret"]
    hero.walks({(2, 0)})
    assert hero.stage.thing("door")["open"]


def test_the_checker_follows_things_that_come_and_go():
    ending, yard = on(BOB, END), "A @ B"
    assert faults(SPRING, ending, yard=yard, legend=with_fields("B", once="spring")) == set()
    assert faults(SPRING, ending, yard=yard, legend=with_fields("B", until="spring")) == {
        ("dead_end", "ann")
    }
    assert faults(ending, yard=yard, legend=with_fields("B", once="sprung")) >= {
        ("never_given", "bob"),
        ("never_there", "bob"),
    }


def test_the_checker_finds_foes_that_never_come():
    circle = with_fields("m", after="other") | {
        "n": LEGEND["m"] | {"id": "other", "after": "beast"}
    }
    assert faults(on(ANN, END), yard="A @ m n", legend=circle) == {
        ("never_there", "beast"),
        ("never_there", "other"),
    }
    only_dismissed = on(ANN, f'{{ dismiss = "beast" }}, {END}')
    assert faults(only_dismissed, yard="A @ m") == {("never_there", "beast")}


def test_the_checker_wants_a_follower_who_has_fallen_to_be_called_again():
    arrive = on(ANN, END, '{ called = "red" }')
    again = on('talk = "red"', '{ call = "red" }')
    assert faults(again, arrive, yard="A @ R", legend=RED) == set()
    only_once = on('talk = "red"', '{ call = "red" }, { set = "met" }', '{ not_flag = "met" }')
    found = check(only_once, arrive, yard="A @ R", legend=RED).findings
    assert [it.params["id"] for it in found if it.way and it.way[-1].verb == "fall"] == ["red"]


@pytest.mark.parametrize(
    ("toml", "said"),
    [
        (on(ANN, '{ call = "bob" }'), "cannot follow"),
        (on(ANN, '{ call = "chest" }'), "no monster, pack or person"),
        (on(ANN, END, '{ not_called = "beast" }'), "no monster, pack or person"),
        (on(ANN, '{ spring = "bob" }'), "no trap"),
        (on('enter = "red"', END), "step onto"),
        (
            "[quests.q]\nname = 'Q'\nbegins = 'a'\nsteps = [{ text = 'Go', done.called = 'red' }]",
            "cannot test who",
        ),
        (
            "[items.i]\nname = 'I'\nkind = 'charm'\npicture = 'i'\nrarity = 'rare'\naffix = 'no'",
            "no affix",
        ),
    ],
)
def test_naming_the_wrong_thing_is_a_mistake(toml, said):
    tale = story(toml, yard="A @ B R C", cellar="@ m", legend=RED)
    [mistake] = references.mistakes(tale.campaign, SITE)
    assert said in mistake.template


def test_the_pointer_to_a_hidden_plate_goes_to_the_nearest_thing_in_sight():
    hero = play(
        '[quests.run]\nname = "Run"\nbegins = "told"\n'
        'steps = [{ text = "Run.", done = { flag = "there" } }]',
        on('enter = "yard"', '{ set = "told" }'),
        on('enter = "plate"', '{ set = "there" }'),
        legend={"_": {"id": "plate", "type": "plate", "hidden": True}},
        yard="A @ . . . _ B",
    )
    assert hero.quests[0]["targets"] == ["bob"]


@pytest.mark.parametrize("foe", ["monster", "pack"])
def test_the_pointer_to_an_ambush_goes_to_the_nearest_thing_in_sight(foe):
    hero = play(
        '[monsters.lurker]\nname = "Lurker"\npicture = "rat"\nrole = "ambusher"',
        '[packs.lurker]\nname = "Lurkers"\nmembers = ["log", "lurker"]',
        '[quests.hunt]\nname = "Hunt"\nbegins = "told"\n'
        'steps = [{ text = "Hunt.", done = { flag = "won" } }]',
        on('enter = "yard"', '{ set = "told" }'),
        on('kill = "beast"', '{ set = "won" }'),
        legend=with_fields("m", type=foe, kind="lurker")
        | {"n": {"id": "other", "type": foe, "kind": "lurker"}},
        yard="A @ . . . . . . . . n m . B",
    )
    assert [it["id"] for it in hero.stage.view()["things"]] == ["ann", "bob"]
    assert hero.quests[0]["targets"] == ["bob"]
