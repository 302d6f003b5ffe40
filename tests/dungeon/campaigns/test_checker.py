from dataclasses import replace

import pytest

from benchmarks import checker as benchmark
from game.dungeon.campaigns import wording
from game.dungeon.rules.campaigns.checker import report
from game.dungeon.rules.campaigns.checker.moves import Model
from game.dungeon.rules.campaigns.checker.proof import Proof
from game.dungeon.rules.campaigns.checker.sets import TooLarge
from game.dungeon.rules.campaigns.document import Campaign
from game.dungeon.rules.campaigns.story import Story
from tests.dungeon.campaigns.table import LEGEND, SITE, check, ferry, on, story

ANN, BOB = 'talk = "ann"', 'talk = "bob"'
END = '{ end = "Done." }'
KEY_CHEST = {"C": LEGEND["C"] | {"key": "iron"}}


def faults(found):
    return {it.code: it for it in found.findings if it.fault}


def told(way):
    return [(it.verb, it.subject, *it.answers) for it in way if it.verb != "walk"]


def test_the_example_is_proved_by_its_shortest_way():
    found = report.check(Story(Campaign.of(ferry())), SITE)
    assert (found.verdict, found.findings) == ("proved", [])
    assert [it[1] for it in told(found.way)] == [
        *("ferrywoman", "gate", "steps", "winch", "puddle", "bell-thief", "hoard-door", "hoard"),
        *("puddle", "way-up", "gate", "ferrywoman"),
    ]


def test_a_key_behind_its_own_door():
    assert check(on(ANN, END), yard="C @ K . A", legend=KEY_CHEST).verdict == "proved"
    found = check(on(ANN, END), yard="@ K . C / # # A #", legend=KEY_CHEST)
    assert faults(found)["shut_door"].params == {"id": "gate", "name": "iron"}
    assert {it.thing for it in found.findings if it.code == "out_of_reach"} == {"ann", "chest"}
    assert "no_way_to_end" in faults(found)


def test_a_flag_that_nothing_sets_with_the_one_that_was_meant():
    found = check(on(ANN, END, '{ flag = "payed" }'), on(BOB, '{ set = "paid" }'), yard="A @ B")
    unset = faults(found)["never_given"]
    assert (unset.flag, unset.nearest, unset.trigger) == ("payed", "paid", 0)
    assert faults(found)["ending_lacks"].params["names"] == "payed"


def test_an_answer_that_shuts_the_ending_with_the_shortest_way_to_it():
    ask = """{ ask = "Well?", answers = [
        { text = "Please.", then = [{ set = "friend" }] },
        { text = "Fool.", then = [{ set = "foe" }] } ] }"""
    triggers = (
        on(BOB, '{ say = "Go." }', '{ flag = "foe" }'),
        on(BOB, END, '{ flag = "friend" }'),
        on(BOB, ask),
        on(ANN, '{ set = "idle-talk" }'),
    )
    [(code, fault)] = faults(check(*triggers, yard="A @ D . B")).items()
    assert (code, fault.trigger, fault.shortest) == ("dead_end", 2, True)
    assert told(fault.way) == [("use", "bob", "Fool.")]


def test_a_needed_item_that_can_be_sold_and_not_had_again():
    gift = on(BOB, '{ set = "given" }, { give_item = "potion" }', '{ not_flag = "given" }')
    ending = on(ANN, f'{{ take_item = "potion" }}, {END}')
    [fault] = faults(check(gift, ending, yard="A @ B")).values()
    assert (fault.code, told(fault.way)) == ("lost_item", [("use", "bob"), ("lose", "potion")])

    assert check(gift, ending, yard="A @ B / . S .").verdict == "proved"
    assert (
        check(gift, ending, "[quest_items]\npotion = { name = 'Cure' }", yard="A @ B").verdict
        == "proved"
    )
    assert set(faults(check(ending, yard="A @"))) == {"ending_by_luck", "ending_lacks"}


def test_a_shop_is_no_source_of_an_item_that_it_does_not_really_sell():
    ending = on(ANN, END, '{ item = "potion" }')
    own = '[items]\npotion = { name = "Cure", kind = "charm", picture = "ring" }'
    assert check(ending, yard="A @ S").verdict == "proved"
    assert "ending_lacks" in faults(check(ending, own, yard="A @ S"))

    stall = story(
        ending,
        '[shops]\ncart = { name = "Stall", wares = [{ item = "potion", price = 5 }] }',
        yard="A @ S",
    )
    assert report.check(stall, SITE).verdict == "proved"
    assert "ending_lacks" in faults(report.check(stall, replace(SITE, retired={"potion"})))


@pytest.mark.parametrize("veteran", ["{ level = 2 }", '{ item = "potion" }'])
def test_a_hero_may_begin_with_levels_and_items_from_elsewhere(veteran):
    new = '{ not_flag = "begun" }'
    triggers = (
        on('enter = "yard"', '{ set = "begun" }', f"{new}, {veteran}"),
        on('enter = "yard"', '{ set = "begun" }, { give_key = "iron" }', new),
        on(ANN, END),
    )
    assert "begun" in faults(check(*triggers, yard="@ K . A"))["dead_end"].involved


def test_a_question_that_can_be_left_unanswered_for_good_is_named_as_such():
    ask = f'{{ ask = "Spare it?", answers = [{{ text = "Yes.", then = [{END}] }}] }}'
    for when in 'kill = "beast"', 'enter = "yard"':
        [fault] = faults(check(on(when, ask), yard="@ m")).values()
        assert "unanswered" in fault.template
        assert fault.trigger == 0


def test_a_side_quest_counts_too_if_it_cannot_be_finished_or_its_item_can_be_lost():
    quest = """[quests.thirst]
    name = "Thirst"
    begins = "asked"
    steps = [{ text = "Drink.", done = { flag = "drunk", at_least = %s } }]"""
    triggers = (
        on(BOB, '{ set = "asked" }, { give_item = "potion" }', '{ not_flag = "asked" }'),
        on(BOB, '{ take_item = "potion" }, { set = "drunk" }'),
        on(ANN, END),
    )
    assert faults(check(*triggers, quest % 1, yard="A @ B"))["lost_item"].quest == "thirst"
    endless = faults(check(*triggers, quest % 2, yard="A @ B"))["endless_quest"]
    assert endless.params == {"quest": "thirst", "step": 1, "name": "drunk"}


def test_a_door_that_a_trigger_opens_only_once_strands_whoever_takes_a_break():
    once = on(ANN, '{ set = "opened" }, { open = "door" }', '{ not_flag = "opened" }')
    [fault] = faults(check(once, on(BOB, END), yard="A @ D . B")).values()
    assert told(fault.way) == [("use", "ann"), ("restart", "")]
    assert fault.involved == ("opened",)


def test_going_back_to_the_start_is_no_way_out_of_a_pit():
    found = check(on(ANN, END), yard="A @ >", cellar="@ .")
    assert told(faults(found)["dead_end"].way) == [("travel", "down")]
    assert check(on(ANN, END), yard="A @ >", cellar="@ <").verdict == "proved"

    errand = on(ANN, END, '{ flag = "told" }'), on(BOB, '{ set = "told" }')
    assert faults(check(*errand, yard="A @ >", cellar="@ B"))["no_way_out"].map == "cellar"


def test_a_door_that_is_open_only_in_a_kept_realm_is_no_way():
    legend = {"<": LEGEND["<"] | {"at": [4, 0]}}
    triggers = on('use = "lever"', '{ open = "door" }'), on(ANN, END)
    found = check(*triggers, yard="L @ > # . D . A", cellar="@ <", legend=legend)
    assert "ending_by_luck" in faults(found)


def test_a_plate_in_a_corridor_cannot_be_walked_around():
    triggers = on('enter = "plate"', '{ set = "alarm" }'), on(ANN, END, '{ not_flag = "alarm" }')
    assert "ending_by_luck" in faults(check(*triggers, yard="@ _ . A"))
    [fault] = check(*triggers, yard="@ _ . A / . . . .").findings
    assert (fault.thing, fault.involved) == ("plate", ("alarm",))


def test_a_kill_that_came_too_early_is_a_dead_end_unless_the_monster_comes_back():
    triggers = (
        on(ANN, END, '{ flag = "slain" }'),
        on(ANN, '{ set = "asked" }'),
        on('kill = "beast"', '{ set = "slain" }', '{ flag = "asked" }'),
    )
    assert told(faults(check(*triggers, yard="A @ m"))["dead_end"].way) == [("kill", "beast")]
    assert check(*triggers, yard="A @ m >", cellar="@ <").verdict == "proved"


def test_notes_do_not_stop_a_campaign():
    found = check(
        on(ANN, END, "{ level = 30 }"), on(BOB, ""), on(BOB, '{ set = "x" }'), yard="A @ B"
    )
    assert (found.verdict, [it.code for it in found.findings]) == ("proved", ["high_level", "idle"])


def test_a_reward_with_nothing_to_stop_it_coming_again_gets_a_note():
    def notes(then, conditions=""):
        return [
            it.code for it in check(on(ANN, END), on(BOB, then, conditions), yard="A @ B").findings
        ]

    assert notes("{ gold = 5 }") == ["pays_again"]
    assert notes('{ gold = 5 }, { set = "paid" }', '{ not_flag = "paid" }') == []
    assert notes('{ gold = 5 }, { take_item = "potion" }') == []


def test_past_its_limit_it_says_not_proved():
    found = report.check(Story(Campaign.of(ferry())), SITE, most_work=5000)
    assert (found.verdict, faults(found).keys()) == ("not_proved", {"not_proved"})


def test_many_high_counters_are_refused_before_they_are_worked_out():
    tests = ", ".join(f'{{ flag = "f{n}", at_least = 1000 }}' for n in range(200))
    with pytest.raises(TooLarge):
        Model(story(on(ANN, END, tests), yard="@ A"), SITE)


def test_a_deed_that_is_done_over_and_over_is_told_once():
    triggers = (
        on(ANN, END, '{ not_flag = "rung", at_least = 9 }'),
        on('use = "lever"', '{ add = "rung" }'),
    )
    [fault] = check(*triggers, yard="A @ L").findings
    assert wording.line(fault).endswith("rung. The shortest way there: go to “lever” (×9).")


def test_quests_that_do_not_touch_add_to_the_search_and_do_not_multiply_it():
    def work(quests):
        proof = Proof(Story(Campaign.of(benchmark.campaign(4, quests, True))), benchmark.SITE)
        assert proof.can_be(proof.ended)
        return sum(it.node_count() for it in proof.sure.values())

    assert work(24) < 2.5 * work(12)


@pytest.mark.parametrize(
    ("trigger", "path", "name", "nearest"),
    [
        (on('talk = "anne"', END), "triggers[0].when", "anne", "ann"),
        (on(ANN, '{ give_key = "irn" }'), "triggers[0].then[0]", "irn", "iron"),
        (on(ANN, END, '{ item = "potoin" }'), "triggers[0].if[0]", "potoin", "potion"),
        (on(ANN, '{ open = "door" }'), "triggers[0].then[0]", "door", ""),
        (on('kill = "ann"', END), "triggers[0].when", "ann", ""),
        (on('enter = "ann"', END), "triggers[0].when", "ann", ""),
    ],
)
def test_a_name_that_names_nothing_fitting_gets_its_place(trigger, path, name, nearest):
    [found] = check(trigger, yard="A @ >", cellar="@ < D").findings
    assert (found.path, found.params["name"], found.nearest) == (path, name, nearest)


@pytest.mark.parametrize(
    ("maps", "legend", "thing"),
    [
        ({"yard": "A @ A"}, {}, "ann"),
        ({"yard": "@ >", "cellar": ". <"}, {}, "down"),
        ({"yard": "@ >", "cellar": "@ A"}, {">": LEGEND[">"] | {"at": [1, 0]}}, "down"),
        ({"yard": "@ m"}, {"m": LEGEND["m"] | {"kind": "dragon"}}, "beast"),
        ({"yard": "@ D"}, {"D": LEGEND["D"] | {"after": "door"}}, "door"),
    ],
)
def test_a_thing_that_cannot_work_is_named(maps, legend, thing):
    assert [it.thing for it in check(legend=legend, **maps).findings] == [thing]
