"""The logic of the campaign maker's triggers, quests, graph and translations."""

from itertools import combinations, pairwise

from game.dungeon.admin.campaign_vocabulary import language
from game.dungeon.admin.editor_things import describe
from game.dungeon.campaigns import wording
from game.dungeon.maps.placing import TYPES
from game.dungeon.rules.campaigns import references
from game.dungeon.rules.campaigns.checker import report
from game.dungeon.rules.campaigns.document import Campaign
from game.dungeon.rules.campaigns.story import Story
from tests.client import node
from tests.dungeon.campaigns import generated
from tests.dungeon.campaigns.table import SITE, ferry

TALK = {"talk": "ferrywoman"}


def run(*calls):
    return node.run("maker-story.js", calls)


def catalogue():
    site = {"items": {"health-potion": {"name": "Health Potion"}}}
    types = [describe(it, []) for it in TYPES.values()]
    return {"types": types, "vocabulary": language() | {"site": site}}


def with_triggers(*triggers):
    return ferry() | {"triggers": list(triggers)}


def trigger(*conditions, then=(), when=TALK):
    return {"when": when, "if": list(conditions), "then": list(then)}


def arrows(graph):
    return {(it["from"], it["to"]) for it in graph["edges"]}


def test_each_occasion_that_is_offered_is_one_that_the_rules_accept():
    data = ferry()
    more = [
        {"type": "trap", "move": "tongue"},
        {"type": "waystone"},
        {"type": "prop", "picture": "grass", "solid": False},
        {"type": "pack", "kind": "toads"},
        {"type": "prop", "picture": "grass", "solid": False, "until": "hired"},
    ]
    data["packs"] = {"toads": {"name": "Toads", "members": ["old-toad"]}}
    data["maps"]["landing"]["things"] += [
        it | {"id": f"more-{x}", "x": x, "y": 4} for x, it in enumerate(more, 1)
    ]
    things = [thing for it in data["maps"].values() for thing in it["things"]]
    assert {it["type"] for it in things} == set(TYPES)
    offered = run(*(["occasionsOf", it] for it in things))
    data["triggers"] = [
        trigger(when={word: thing["id"]})
        for thing, words in zip(things, offered, strict=True)
        for word in words
    ]
    assert references.mistakes(Campaign.of(data), SITE) == []


def test_a_new_trigger_goes_where_it_can_run():
    data = with_triggers(trigger(when={"use": "winch"}), trigger({"flag": "a"}), trigger())
    added = run(
        ["addTrigger", data, trigger({"flag": "b"})],
        ["addTrigger", with_triggers(trigger({"flag": "a"}), data["triggers"][0]), trigger()],
        ["addTrigger", data, trigger({"flag": "b"}, when={"talk": "cook"})],
    )
    assert [number for _campaign, number in added] == [1, 1, 3]


def test_a_trigger_is_lifted_above_one_that_hides_it():
    a, b, chest = {"flag": "a"}, {"flag": "b"}, {"use": "hoard"}
    pairs = [
        (trigger(), trigger(a)),
        (trigger(a), trigger(b, a, when={"use": "ferrywoman"})),
        (trigger(a), trigger(a)),
        (trigger(a), trigger(b)),
        (trigger(then=[{"take_item": "bell"}]), trigger(a)),
        (trigger(then=[{"gold": -5}]), trigger(a)),
        (trigger(then=[{"gold": 5}], when=chest), trigger(a, when=chest)),
    ]
    names = "hiddenBy", "lift"
    found = run(*([name, with_triggers(*it), 1] for name in names for it in pairs))
    hidden, lifted = found[: len(pairs)], found[len(pairs) :]
    assert hidden == [0, 0, 0, None, None, None, None]
    assert [number for _campaign, number in lifted] == [0, 0, 1, 1, 1, 1, 1]
    assert lifted[0][0]["triggers"] == [trigger(a), trigger()]


def test_only_the_first_time_guards_the_answer_that_pays():
    answers = [{"text": "No."}, {"text": "Yes.", "then": [{"gold": 5}]}]
    data = with_triggers(trigger(then=[{"ask": "Gold?", "answers": answers}]))
    block = ["triggers", 0, "then", 0, "answers", 1]
    paying, guarded = run(
        ["payingBlock", data, ["triggers", 0]], ["onlyOnce", data, catalogue(), block, "Hired"]
    )
    assert paying == block
    # The quest begins by a flag `hired`, which has no name.
    assert guarded["flags"] == {"hired-2": "Hired"}
    assert guarded["triggers"][0]["then"][0]["answers"][1] == {
        "text": "Yes.",
        "if": [{"not_flag": "hired-2"}],
        "then": [{"gold": 5}, {"set": "hired-2"}],
    }


def test_a_quest_item_takes_no_slug_of_another_item():
    names = "Boat hook", "Health potion", "Bell"
    added = run(*(["addEntry", ferry(), catalogue(), "quest_items", it, {}] for it in names))
    assert [slug for _campaign, slug in added] == ["boat-hook-2", "health-potion-2", "bell-2"]


def test_having_a_deed_set_a_flag_keeps_what_it_did():
    hired, beast = {"flag": "hired"}, {"kill": "bell-thief"}
    data = with_triggers(trigger(then=[{"say": "Hm."}]), trigger(hired, when=beast))
    talked, beaten = run(
        ["setFlagOn", data, TALK, "told", [hired], "Good."],
        ["setFlagOn", data, beast, "won", [hired], ""],
    )
    told = trigger(hired, {"not_flag": "told"}, then=[{"say": "Good."}, {"set": "told"}])
    assert talked["triggers"] == [told, *data["triggers"]]
    assert beaten["triggers"][1:] == [
        trigger(hired, then=[{"set": "won"}], when=beast),
        trigger({"not_flag": "won"}, then=[{"set": "won"}], when=beast),
    ]


def test_deleting_a_key_or_a_flag_leaves_nothing_that_names_it():
    keyless, flagless = run(
        ["removeEntry", ferry(), catalogue(), "keys", "boathouse-key"],
        ["removeEntry", ferry(), catalogue(), "flags", "hired"],
    )
    assert "boathouse-key" not in str(keyless)
    assert references.mistakes(Campaign.of(keyless), SITE) == []
    assert "hired" not in str(flagless)
    assert flagless["quests"]["bell"]["begins"] == ""
    [yes, _pay] = flagless["triggers"][3]["then"][1]["answers"]
    assert yes["then"] == [{"give_key": "boathouse-key"}]


def escort():
    """The cook can follow once hired, and the landing has scenery that goes."""
    data = ferry()
    things = data["maps"]["landing"]["things"]
    next(it for it in things if it["id"] == "cook").update(fights_as="old-toad", once="hired")
    things += [
        {"id": "weed", "type": "prop", "picture": "grass", "x": 1, "y": 4, "until": "hired"},
        {"id": "toad", "type": "monster", "kind": "old-toad", "x": 2, "y": 4},
        {"id": "snare", "type": "trap", "move": "tongue", "x": 3, "y": 4},
    ]
    return data


def test_a_word_is_offered_only_the_things_of_its_map_that_it_can_name():
    context = {"campaign": escort(), "catalogue": catalogue() | {"tables": {"monsters": []}}}
    words = "call", "dismiss", "not_called", "spring", "by"
    offered = run(*(["fittingThings", context, it, "landing"] for it in words))
    assert [{it["slug"] for it in one} for one in offered] == [
        *[{"cook", "toad"}] * 3,
        {"snare"},
        {"cook", "ferrywoman"},
    ]


def test_a_flag_that_brings_a_thing_is_in_the_graph_and_is_deleted_from_the_thing():
    graph, flagless = run(
        ["graphOf", escort(), language()], ["removeEntry", escort(), catalogue(), "flags", "hired"]
    )
    assert ("flags:hired", "thing:cook") in arrows(graph)
    assert "thing:weed" not in graph["nodes"]
    assert "hired" not in str(flagless)


def test_findings_follow_their_triggers_until_the_next_check():
    data = with_triggers(*(trigger({"flag": it}) for it in "abc"))
    findings = [{"trigger": n, "path": f"triggers[{n}].if[0]"} for n in range(3)]
    assert run(["findingsAfterEdits", data, findings]) == [
        [{"trigger": 1, "path": "triggers[1].if[0]"}, {"trigger": 0, "path": "triggers[0].if[0]"}]
    ]


def test_the_texts_to_translate_are_the_servers():
    data = ferry()
    data["monsters"]["old-toad"]["phases"] = [{"below": 100, "line": "Croak."}]
    data["affixes"] = {"wet": {"name": "Wet", "text": "It drips.", "gives": "damage"}}
    assert run(["textsOf", data, catalogue()]) == [Campaign.of(data).texts()]


def test_a_blank_translation_is_removed():
    data = {"translations": {"bg": {"Yes.": "Да."}}}
    added, removed = run(
        ["translate", data, "ru", "__proto__", "Да"], ["translate", data, "bg", "Yes.", " "]
    )
    assert added["translations"] == data["translations"] | {"ru": {"__proto__": "Да"}}
    assert removed["translations"] == {}


def test_the_graph_follows_doors_keys_and_flags_to_the_ending():
    [graph] = run(["graphOf", ferry(), language()])
    chain = [
        *("map:landing", "trigger:3", "keys:boathouse-key", "thing:gate", "map:boathouse"),
        *("trigger:9", "thing:sluice", "thing:bell-thief", "thing:hoard-door", "trigger:12"),
        *("items:bell", "trigger:1", "ending:"),
    ]
    assert set(pairwise(chain)) <= arrows(graph)
    assert not {"trigger:0", "flags:been-below", "items:boat-hook"} & set(graph["nodes"])
    assert not [it for it in arrows(graph) if it[1] == "map:landing"]

    way = wording.steps(report.check(Story(Campaign.of(ferry())), SITE).way)
    lit, maps, near = run(
        ["nodesOn", graph, way],
        ["overview", ferry(), graph],
        ["around", ferry(), graph, "quests:supper"],
    )
    assert set(chain[:-1]) <= set(lit)
    assert 0 < lit["trigger:3"] < lit["trigger:9"] < lit["trigger:1"]
    assert "trigger:5" not in lit
    assert arrows(maps) == {("map:landing", "map:boathouse"), ("map:landing", "ending:")}
    assert {"trigger:4", "trigger:5", "items:mussel"} <= set(near["nodes"])
    assert "items:bell" not in near["nodes"]


def test_a_key_behind_its_own_door_is_a_loop_in_the_graph():
    data = with_triggers()
    data["maps"]["boathouse"]["things"][1]["key"] = "boathouse-key"
    [graph] = run(["graphOf", data, language()])
    loop = "thing:gate", "map:boathouse", "thing:first-bed", "keys:boathouse-key", "thing:gate"
    assert set(pairwise(loop)) <= arrows(graph)


def test_a_half_made_draft_has_a_graph():
    blanks = trigger({"flag": ""}, {}, then=[{"open": "gone"}, {"set": ""}])
    data = with_triggers(blanks, trigger(when={"use": "gone"}, then=[{"end": ""}]), {"when": {}})
    [graph] = run(["graphOf", data, language(), ["trigger:9", "thing:gone"]])
    assert {"trigger:0", "trigger:1"} <= set(graph["nodes"])
    assert not {"flags:", "thing:gone", "trigger:9"} & set(graph["nodes"])


def test_no_box_covers_another_and_no_edge_passes_through_one():
    campaigns = [ferry(), *(generated.campaign(seed) for seed in range(15))]
    words = language()
    graphs = run(*(["graphOf", it, words] for it in campaigns))
    layouts = run(*(["layOut", it] for it in graphs))
    for graph, layout in zip(graphs, layouts, strict=True):
        boxes, width = list(layout["places"].values()), layout["node"]["width"]
        assert set(layout["places"]) == set(graph["nodes"])
        assert all(width / 2 < it["x"] < layout["width"] - width / 2 for it in boxes)
        for a, b in combinations(boxes, 2):
            assert a["y"] != b["y"] or abs(a["x"] - b["x"]) > width
        for lane in (point for it in layout["routes"] for point in it["points"][1:-1]):
            assert all(it["y"] != lane["y"] or abs(it["x"] - lane["x"]) > width / 2 for it in boxes)
    assert all(it["points"][0]["y"] < it["points"][-1]["y"] for it in layouts[0]["routes"])
