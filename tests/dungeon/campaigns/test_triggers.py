import pytest

from game.dungeon.rules.adventure.commands import Return
from game.dungeon.rules.campaigns.document import Campaign
from game.dungeon.rules.campaigns.story import Story
from game.dungeon.rules.commands import Enter
from game.dungeon.rules.items import WAITING
from tests.dungeon.campaigns.table import Table, ferry, on, play, story
from tests.dungeon.stage import potion

ANN = 'talk = "ann"'
ASK = """{ set = "met" }, { say = "Well." }, { ask = "Help?", answers = [
    { text = "Gladly.", if = [{ level = 5 }], then = [{ gold = 500 }] },
    { text = "Yes.", then = [{ gold = 5 }, { say = "Good." }] },
    { text = "No.", then = [] } ] }, { say = "Bye." }"""
QUEST = """[quest_items]
pelt = { name = "Pelt", most = 3 }
[quests.pelts]
name = "Pelts"
begins = "asked"
steps = [
    { text = "Get two.", done = { item = "pelt", at_least = 2 } },
    { text = "Hand them in.", done = { flag = "paid" } },
]"""


def progress(hero):
    return [(it["slug"], it["step"], it["done"]) for it in hero.quests]


def test_the_example_plays_to_its_end_with_its_own_monster_and_reward():
    hero = Table(Story(Campaign.of(ferry()))).hero()
    assert (hero.marks, hero.quests) == ({"ferrywoman": "quest", "cook": "quest"}, [])
    assert hero.goes_to("gate") == "locked"
    hero.goes_to("ferrywoman")
    hero.answers(1)
    hero.answers(0)
    assert (hero.keys, hero.quests[0]["targets"]) == (["boathouse-key"], ["steps"])

    hero.goes_to("steps")
    assert hero.said == ["Somewhere ahead, a bell goes clonk."]
    assert hero.goes_to("sluice") == "locked"
    hero.goes_to("winch")
    hero.walks({(11, 3)})
    assert hero.stage.monster["name"] == "Old Toad"
    hero.beats("bell-thief")
    assert hero.quests[0]["targets"] == ["hoard"]
    hero.goes_to("hoard")
    hero.goes_to("way-up")
    assert hero.tile == (12, 3)
    hero.goes_to("ferrywoman")

    assert hero.stage.heard("campaign_ended", campaign="the-ferry")
    assert progress(hero) == [("bell", 3, True)]
    assert (hero.gold, hero.carries, hero.quest_items) == (30, ["the-ferry.boat-hook"], [])


def test_only_the_first_trigger_whose_conditions_hold_runs():
    twice = on(ANN, '{ say = "Again?" }', '{ flag = "visits", at_least = 2 }')
    hero = play(twice, on(ANN, '{ say = "Hello." }, { add = "visits" }'), yard="@ A")
    for _ in range(4):
        hero.uses("ann")
    assert (hero.said, hero.flag("visits")) == (["Hello.", "Hello.", "Again?", "Again?"], 2)


@pytest.mark.parametrize("taking", ['{ take_item = "potion", count = 2 }', "{ gold = -10 }"])
def test_a_trigger_that_cannot_take_what_it_should_does_nothing_at_all(taking):
    hero = play(on(ANN, f'{{ set = "paid" }}, {{ experience = 5 }}, {taking}'), yard="@ A")
    hero.stage.hero(1, backpack=[potion()], gold=9)
    hero.uses("ann")
    assert (hero.flag("paid"), hero.experience, hero.carries, hero.gold) == (0, 0, ["potion"], 9)

    hero.stage.hero(1, backpack=[potion()], gold=10)
    hero.uses("ann")
    assert (hero.flag("paid"), hero.experience) == (1, 5)
    assert (len(hero.carries), hero.gold) in ((0, 10), (2, 0))


def test_a_question_offers_the_answers_that_hold_and_acts_once_at_the_answer():
    hero = play(on(ANN, ASK), yard="@ A")
    hero.uses("ann")
    assert hero.question["answers"] == hero.stage.heard("said")[-1]["answers"] == ["Yes.", "No."]
    assert hero.flag("met") == 0
    assert hero.answers(2) == "no_such_answer"
    assert hero.answers(0, question=hero.question["id"] + 1) == "no_question"

    assert [hero.answers(0), hero.answers(0)] == ["done", "no_question"]
    assert (hero.flag("met"), hero.gold) == (1, 5)
    assert hero.said == ["Well.", "Help?", "Good.", "Bye."]


def test_a_question_after_a_kill_takes_one_answer():
    hero = play(on('kill = "beast"', ASK), yard="@ . m")
    hero.beats("beast")
    assert [hero.answers(0), hero.answers(0)] == ["done", "no_question"]
    assert (hero.gold, hero.question) == (5, None)


def test_a_question_that_waits_elsewhere_does_not_keep_a_shop_shut():
    hero = play(on('enter = "yard"', ASK), yard="@ S")
    hero.uses("pedlar")
    assert hero.stage.heard("shop_opened")


def test_walking_away_is_no_answer():
    hero = play(on(ANN, ASK), yard=". @ A")
    hero.uses("ann")
    hero.move("west")
    assert (hero.question, hero.answers(0), hero.flag("met")) == (None, "no_question", 0)


def test_an_answer_cannot_spend_what_the_hero_has_parted_with_since_the_question():
    offer = """{ ask = "Sell?", answers = [
        { text = "Yes.", then = [{ take_item = "potion" }, { gold = 9 }] } ] }"""
    hero = play(on(ANN, offer), yard="@ A")
    hero.stage.hero(1, backpack=[potion()])
    hero.uses("ann")
    hero.drop("potion")
    assert (hero.answers(0), hero.gold) == ("question_lapsed", 0)


def test_a_kill_or_a_use_counts_for_the_party_each_by_its_own_flags():
    triggers = (
        on(ANN, '{ set = "asked" }'),
        on('kill = "beast"', '{ set = "slain" }', '{ flag = "asked" }'),
        on('use = "lever"', '{ add = "pulls" }'),
        on('enter = "plate"', '{ set = "stepped" }'),
    )
    table = Table(story(*triggers, yard="A @ L / _ . . / . . m", shared=True))
    heroes = doer, friend, late, stranger = [
        table.hero(party=party) for party in ("a", "a", "a", None)
    ]
    for hero in friend, stranger:
        hero.uses("ann")
    stranger.stage.call(stranger.stage.game.set_away, stranger.slot, True)  # Or it would fight.
    doer.uses("lever")
    doer.move("south", "west")
    doer.beats("beast")

    flags = "asked", "slain", "pulls", "stepped"
    assert [[hero.flag(it) for it in flags] for hero in heroes] == [
        [0, 0, 1, 1],
        [1, 1, 1, 0],
        [0, 0, 1, 0],
        [1, 0, 0, 0],
    ]
    assert late.said == []


def test_a_use_that_takes_or_asks_is_for_the_one_hero():
    offering = on('use = "lever"', '{ gold = -1 }, { set = "offered" }')
    table = Table(story(offering, on('use = "lever"', '{ add = "looked" }'), yard="@ L"))
    rich, poor = table.hero(), table.hero()
    rich.stage.hero(1, gold=2)
    rich.uses("lever")
    assert (rich.gold, poor.flag("offered"), poor.flag("looked")) == (1, 0, 0)
    poor.uses("lever")
    assert (rich.gold, rich.flag("looked"), poor.flag("looked")) == (1, 0, 1)


def test_a_beaten_monster_is_back_for_a_hero_who_arrives_and_still_needs_it():
    thanks = on(ANN, '{ end = "Thanks." }', '{ flag = "slain" }')
    table = Table(story(on('kill = "beast"', '{ set = "slain" }'), thanks, yard="A @ . . m"))
    first = table.hero()
    first.beats("beast")
    first.restarts()
    assert first.stage.minions == []
    assert len(table.hero().stage.minions) == 1


@pytest.mark.parametrize("deed", ['{ open = "door" }', '{ clear = "cursed" }'])
def test_a_monster_beaten_too_early_is_also_back_to_open_a_door_or_to_clear_a_flag(deed):
    triggers = on(ANN, '{ set = "cursed" }'), on('kill = "beast"', deed, '{ flag = "cursed" }')
    hero = play(*triggers, yard="A @ . m D")
    hero.beats("beast")
    hero.uses("ann")
    for alive in 1, 0:
        hero.restarts()
        assert len(hero.stage.minions) == alive
        hero.beats("beast")


def test_a_waystone_beyond_a_fence_is_no_way_past_it():
    legend = {
        "F": {"id": "fence", "type": "prop", "picture": "cart"},
        "w": {"id": "stone", "type": "waystone"},
    }
    hero = play(yard="@ . F w", legend=legend)
    hero.move("east")
    assert hero.waystone is None
    hero = play(yard="@ . F w / . . # .", legend=legend | {"F": legend["F"] | {"solid": False}})
    hero.move("east")
    assert hero.waystone == "stone"


def test_a_portal_across_the_map_tells_the_page_that_the_waystone_is_left_behind():
    legend = {
        "w": {"id": "stone", "type": "waystone"},
        ">": {"id": "ring", "type": "portal", "to": "yard", "at": [4, 0]},
    }
    hero = play(yard="w @ > # .", legend=legend)
    hero.uses("ring")
    assert hero.stage.heard("you_changed")[-1]["changes"] == {"waystone": None}


def test_the_journal_follows_a_spell_that_is_learnt_and_so_no_longer_carried():
    quest = """[items.spark]
    name = "Spark"
    kind = "spell"
    picture = "spark"
    [quests.study]
    name = "Study"
    begins = "asked"
    steps = [{ text = "Read it.", done = { not_item = "spark" } }]"""
    hero = play(on(ANN, '{ set = "asked" }, { give_item = "spark" }'), quest, yard="@ A")
    hero.uses("ann")
    assert progress(hero) == [("study", 0, False)]
    hero.use("tale.spark")
    assert progress(hero) == [("study", 1, True)]


def test_doors_belong_to_the_realm_and_keys_to_the_hero():
    triggers = on(ANN, '{ give_key = "iron" }'), on('use = "lever"', '{ open = "door" }')
    table = Table(story(*triggers, yard="A K . / . @ D / L . ."))
    keeper, guest = table.hero(), table.hero()
    keeper.uses("ann")
    assert (keeper.keys, guest.keys, keeper.hero.progress.keys) == (["iron"], [], [])
    assert [guest.uses("gate"), keeper.uses("door")] == ["locked", "locked"]
    keeper.uses("gate")
    guest.uses("lever")
    assert [guest.stage.thing(it)["open"] for it in ("gate", "door")] == [True, True]
    assert guest.stage.thing("lever")["pulled"]

    keeper.stage.call(keeper.stage.state.rules.lay_out)
    assert (guest.stage.thing("gate")["open"], guest.stage.thing("lever")["pulled"]) == (
        False,
        False,
    )
    assert keeper.uses("gate") == "done"


def test_a_chests_trigger_pays_each_hero_once_in_whichever_realm():
    hero = play(on('use = "chest"', "{ gold = 7 }"), yard="@ C / > .", cellar="@ <")
    hero.fresh_realms = True
    assert [hero.uses("chest"), hero.uses("chest")] == ["done", "already_opened"]
    for thing in "down", "up":
        hero.uses(thing)
    assert (hero.uses("chest"), hero.gold) == ("already_opened", 7)


def test_a_reward_waits_when_the_backpack_is_full():
    hero = play(on(ANN, '{ give_item = "potion", count = 35 }'), yard="@ A")
    hero.uses("ann")
    assert (len(hero.backpack), len(hero.hero.held[WAITING])) == (10, 25)


def test_the_journal_counts_points_the_way_and_keeps_later_steps_secret():
    hand_in = on(ANN, '{ take_item = "pelt", count = 2 }, { set = "paid" }', '{ flag = "asked" }')
    triggers = (
        on(ANN, '{ say = "Thanks." }', '{ flag = "paid" }'),
        hand_in,
        on(ANN, '{ set = "asked" }'),
        on('use = "lever"', '{ give_item = "pelt" }'),
    )
    hero = play(*triggers, QUEST, yard="@ A / > .", cellar="@ < / L .")
    hero.uses("ann")
    [quest] = hero.quests
    assert (quest["steps"], quest["count"], quest["targets"]) == (["Get two."], (0, 2), ["down"])
    assert hero.marks == {}

    hero.uses("down")
    assert hero.quests[0]["targets"] == ["lever"]
    for _ in range(5):
        hero.uses("lever")
    assert [it["count"] for it in hero.quest_items] == [3]
    assert (progress(hero), hero.quests[0]["targets"]) == ([("pelts", 1, False)], ["up"])

    hero.uses("up")
    assert hero.marks == {"ann": "quest"}
    hero.uses("ann")
    assert (progress(hero), hero.marks) == ([("pelts", 2, True)], {"ann": "news"})
    hero.uses("ann")
    assert hero.marks == {}


def test_a_hero_can_go_back_to_the_start_but_not_skip_ahead():
    hero = play(yard="@ . >", cellar="@ .")
    assert hero.tries(Enter(map="tale.cellar")) == "no_such_map"
    assert hero.tries(Enter(campaign="other")) == "no_such_campaign"
    hero.move("east")
    assert (hero.restarts(), hero.tile) == ("done", (0, 0))
    hero.goes_to("down")
    assert (hero.restarts(), hero.map, hero.tile) == ("done", "yard", (0, 0))


def test_a_fallen_hero_returns_to_where_it_came_in_and_not_beyond_a_wall():
    down = {"id": "down", "type": "portal", "to": "cellar", "at": [0, 0]}
    hero = play(yard="@ >", cellar=". . . # @", legend={">": down})
    hero.uses("down")
    hero.move("east", "east")
    hero.stage.hero(1, health=0)
    hero.does(Return())
    assert hero.tile == (0, 0)


def test_a_hidden_plate_is_a_secret_and_portals_lead_across_a_map_or_to_another_game():
    legend = {
        "_": {"id": "plate", "type": "plate", "hidden": True},
        ">": {"id": "ring", "type": "portal", "to": "yard", "at": [4, 0]},
        "<": {"id": "road", "type": "portal", "game": "forest"},
    }
    hero = play(on('enter = "plate"', '{ say = "Click." }'), yard="< @ > # _", legend=legend)
    assert [it["id"] for it in hero.stage.view(1)["things"]] == ["ring", "road"]
    hero.uses("road")
    hero.uses("ring")
    assert hero.stage.heard("led_away", game="forest")
    assert (hero.tile, hero.said) == ((4, 0), ["Click."])
