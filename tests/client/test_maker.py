"""The campaign maker's logic. What it builds goes through the real checker."""

import json
import tomllib
from copy import deepcopy
from pathlib import Path

import pytest

from game.dungeon import loading
from game.dungeon.admin import maker_facts
from game.dungeon.campaigns import checking, publishing, reading, wording
from game.dungeon.rules.adventure.bots.trials import Member, Trial
from game.dungeon.rules.campaigns.checker.report import Report
from tests.client import node

FERRY = tomllib.loads(Path("examples/the-ferry.toml").read_text(encoding="utf-8"))
SITE, LAST = "@catalogue", "@last"
PIECES = "question", "fetch", "locked", "boss", "shop", "ending"


@pytest.fixture
def run(db):
    catalogue = json.loads(json.dumps(maker_facts.catalogue(), default=str))
    return lambda *calls: node.run("maker.js", {"catalogue": catalogue, "calls": calls})


def findings(data):
    report = checking.check(reading.read(data)).report
    assert (report.verdict == "proved") == (not any(it.fault for it in report.findings))
    return [wording.line(it) for it in report.findings]


def thing(campaign, id):
    return next(it for one in campaign["maps"].values() for it in one["things"] if it["id"] == id)


def test_a_new_campaign_passes_the_checker_at_once(run):
    made = run(*(["newCampaign", "Зимна приказка", "village", it, SITE] for it in PIECES))
    assert [findings(it) for it in made] == [[]] * len(PIECES)
    assert {it["slug"] for it in made} == {"zimna-prikazka"}


def test_templates_combine_and_repeat_on_any_ground(run):
    corridor = {"name": "Corridor", "rows": ["@......"]}
    calls = [["newCampaign", "All", "cellars", "fetch", SITE], ["withMap", LAST, "way", corridor]]
    calls.append(["link", LAST, "first-map", "way", SITE])
    for slug, pieces in ("first-map", PIECES * 2), ("way", PIECES):
        calls += (["addPiece", LAST, slug, SITE, it] for it in pieces)
    calls.append(["addPiece", LAST, "way", SITE, "locked", {"holder": "chest", "item": "spark"}])
    calls.append(["addPiece", LAST, "way", SITE, "boss", {"key": "iron-key"}])
    made = run(*calls)[-1]
    assert findings(made) == []
    assert len(made["quests"]) == 12
    assert json.dumps(made).count('"end"') == 1


def test_a_new_ending_takes_the_guide_away_who_only_offered_the_old_one(run):
    bare, _boss, ended = run(
        ["newCampaign", "A", "village", "ending", SITE],
        *(["addPiece", LAST, "first-map", SITE, it] for it in ("boss", "ending")),
    )
    assert ["Guide" in json.dumps(it) for it in (bare, ended)] == [True, False]
    assert findings(ended) == []


def test_a_new_hero_who_dodges_beats_the_boss_rooms_boss(run):
    [made] = run(["newCampaign", "A", "village", "boss", SITE])
    [the_map] = made["maps"].values()
    the_map["things"] = [it for it in the_map["things"] if it["type"] == "monster"]
    made |= {"triggers": [{"when": {"kill": the_map["things"][0]["id"]}, "then": [{"end": "Won"}]}]}
    publishing.publish(checking.check(reading.read(made | {"quests": {}})))
    content = loading.content("a.first-map")
    trials = (
        Trial(content, it, (Member(it),), level=1, geared=False, lives=1, most_seconds=90)
        for it in content.catalog.classes
    )
    assert sum(it.play().won for it in trials) >= 7


def test_a_portal_can_go_behind_the_locked_door_and_its_way_back_is_by_a_wall(run):
    locked, tile = run(
        ["newCampaign", "A", "village", "locked", SITE],
        ["freeSpot", LAST, "first-map", SITE, "locked"],
    )
    locked["maps"]["den"] = {
        "name": "Den",
        "rows": [".......", ".......", "..@....", *["......."] * 2],
    }
    [made] = run(["link", locked, "first-map", "den", SITE, tile])
    [back] = made["maps"]["den"]["things"]
    assert findings(made) == []
    assert back["x"] == 0 or back["y"] in (0, 4)
    made["triggers"] = [it for it in made["triggers"] if "give_key" not in json.dumps(it)]
    assert "No hero can come to the map “den”." in findings(made)


def test_a_reworded_text_keeps_its_translations(run):
    name, cook = FERRY["name"], thing(FERRY, "cook")["name"]
    before = FERRY | {"translations": {"bg": {name: "Салът"}, "ru": {cook: "Повар"}}}
    renamed, blank, shared = run(
        *(["carryTranslations", before, before | {"name": it}, SITE] for it in ("Raft", "", cook))
    )
    assert renamed["translations"] == {"bg": {"Raft": "Салът"}, "ru": {cook: "Повар"}}
    assert blank["translations"] == shared["translations"] == before["translations"]


def test_templates_fit_into_a_campaign_from_a_file(run):
    calls = [["addPiece", LAST, "landing", SITE, it, {"only": False}] for it in PIECES]
    beaten = ["addPiece", FERRY, "boathouse", SITE, "ending", {"when": "kill:bell-thief"}]
    *_, whole, ended = run(["usable", FERRY, "the-ferry", SITE], *calls, beaten)
    assert findings(whole) == findings(ended) == []
    [last] = [it for it in ended["triggers"] if '"end"' in json.dumps(it)]
    assert last["when"] == {"kill": "bell-thief"}


def test_what_names_a_removed_thing_or_map_goes_with_it(run):
    doorless, safe, small, painted = run(
        ["removeThing", FERRY, "sluice"],
        ["removeThing", FERRY, "bell-thief"],
        ["removeMap", FERRY, "landing"],
        ["edit", FERRY, "boathouse", {"things": []}],
    )
    assert findings(doorless) == []
    assert "after" not in thing(safe, "hoard-door")
    assert findings(safe)[0] == "Nothing sets the flag “toad-beaten”."
    assert small["start"] == "boathouse"
    for made, gone in (small, ["ferrywoman", "way-up", "landing"]), (painted, ["winch", "hoard"]):
        assert not [it for it in gone if f'"{it}"' in json.dumps(made)]


def test_the_calls_of_a_removed_follower_foe_or_trap_go_with_it(run):
    then = [{"call": "cook"}, {"dismiss": "cook"}, {"spring": "cook"}, {"say": "Hm."}]
    trigger = {"when": {"talk": "ferrywoman"}, "if": [{"not_called": "cook"}], "then": then}
    [left] = run(["removeThing", FERRY | {"triggers": [trigger]}, "cook"])
    assert left["triggers"] == [trigger | {"if": [], "then": then[-1:]}]


def test_a_thing_is_offered_the_flags_that_have_a_name_and_those_that_are_only_set(run):
    [offered] = run(["flagsOffered", FERRY | {"flags": {"thaw": "Spring has come"}}])
    assert {"slug": "thaw", "name": "Spring has come"} in offered
    assert {"slug": "hired", "name": "hired"} in offered


def test_a_portal_or_a_trap_has_its_usual_picture_unless_it_names_another(run):
    things = {"type": "portal"}, {"type": "trap"}, {"type": "portal", "picture": "barrel"}
    pictures = run(*(["picturesOf", it] for it in things))
    assert pictures == [["things/portal"], ["things/trap"], ["scenery/barrel"]]


def test_portals_keep_arriving_beside_their_way_back(run):
    moved, grown = run(
        ["move", FERRY, "landing", "steps", {"x": 11, "y": 1}],
        ["resize", FERRY, "landing", 20, 10, {"x": 1, "y": 1}],
    )
    assert thing(moved, "way-up")["at"] == [12, 1]
    assert thing(grown, "way-up")["at"] == [17, 6]


def test_an_imported_map_gets_ids_of_its_own(run):
    rat = {"id": "cook", "type": "monster", "kind": "old-toad", "x": 0, "y": 0}
    chest = {"id": "box", "type": "chest", "after": "cook", "x": 1, "y": 0}
    [made] = run(["edit", FERRY, "boathouse", {"rows": ["..MT@"], "things": [rat, chest]}])
    rat, chest = made["maps"]["boathouse"]["things"]
    assert chest["after"] == rat["id"] != "cook"
    assert made["maps"]["boathouse"]["rows"] == ["....@"]


def test_two_admins_changes_are_joined(run):
    mine, theirs = deepcopy(FERRY), deepcopy(FERRY)
    for side, name, row in (mine, "Mine", "##........#...#"), (theirs, "Theirs", "#.........#..##"):
        side["maps"]["landing"]["rows"][2] = row
        side["flags"] = {name.lower(): name}
    thing(mine, "cook")["name"], thing(theirs, "cook")["x"] = "Cookie", 8
    mine["triggers"].append({"when": {"use": "notice"}, "then": [{"set": "mine"}]})
    del theirs["triggers"][6]
    rival = deepcopy(theirs)
    thing(rival, "cook")["name"] = "Chef"
    joined, clashing = run(["merge", FERRY, mine, theirs], ["merge", FERRY, mine, rival])

    made = joined["campaign"]
    assert joined["clashes"] == []
    assert made["maps"]["landing"]["rows"][2] == "##........#..##"
    assert thing(made, "cook").items() >= {"name": "Cookie", "x": 8}.items()
    assert made["triggers"] == [*theirs["triggers"], mine["triggers"][-1]]
    assert made["flags"] == {"mine": "Mine", "theirs": "Theirs"}
    assert clashing == {"campaign": made, "clashes": [["things", "cook", "name"]]}


def test_a_merge_deletes_an_entry_called_constructor(run):
    base = FERRY | {"flags": {"constructor": "Builder", "a": "A"}}
    sides = (base | {"flags": it} for it in ({"a": "A"}, {"constructor": "Builder", "a": "B"}))
    _joined, usable = run(["merge", base, *sides], ["usable", "@last.campaign", "the-ferry", SITE])
    assert usable["flags"] == {"a": "B"}


def test_any_draft_gets_a_shape_that_can_be_shown(run):
    odd = {"maps": {"a": {"rows": ["@M", 5], "things": [1, {"id": "x", "type": "?"}], "theme": 1}}}
    odd |= {"start": [], "triggers": [{"then": [{"answers": 3}]}, None], "quests": {"q": 1}}
    odd["monsters"] = {"m": {"name": "M", "moves": 3, "picture": {}, "health": -1}}
    odd["quest_items"] = {"i": {"name": "I", "picture": "../..//elsewhere"}}
    rich = FERRY | json.loads(json.dumps(maker_facts.catalogue()["vocabulary"]["site"]))
    whole, nothing, mended = run(*(["usable", it, "the-ferry", SITE] for it in (rich, 7, odd)))
    assert whole == rich
    assert mended["monsters"] == {"m": {"name": "M", "health": -1}}
    assert mended["quest_items"] == {"i": {"name": "I"}}
    assert nothing["start"] in nothing["maps"]
    assert mended["maps"] == {"a": {"name": "", "rows": ["@.", "##"], "things": []}}
    assert mended["triggers"] == [{"when": {"talk": ""}, "then": [{"answers": []}]}]
    assert mended["quests"] == {"q": {"name": "", "begins": "", "steps": []}}


def test_findings_speak_of_names(run):
    locked = deepcopy(FERRY)
    locked["triggers"][3]["then"] = [{"set": "hired"}]
    report = maker_facts.report(checking.check(reading.read(locked)).report)
    [named] = run(["withNames", report, locked, SITE])
    messages = [it["message"] for it in named["findings"]]
    assert "Nothing gives the key “The boathouse key”." in messages
    assert "No hero can reach “Old Toad (15, 4)” on the map “Under the Boathouse”." in messages


def test_findings_say_which_blank_and_which_card_and_what_to_do(run):
    def worded(data):
        try:
            report = checking.check(reading.read(data)).report
        except reading.BadCampaign as bad:
            report = Report("faulty", bad.findings)
        return ["withNames", maker_facts.report(report), data, SITE]

    def plus(*actions):
        more = [{"when": {"use": "notice"}, "then": [it]} for it in actions]
        return FERRY | {"triggers": [*FERRY["triggers"], *more]}

    stuck = plus({"set": "cross"}) | {"flags": {"cross": "Made cross"}}
    stuck["triggers"] = [
        it | {"if": [*it.get("if", []), {"not_flag": "cross"}]} for it in stuck["triggers"]
    ]
    drafts = plus({"say": ""}, {"set": ""}), plus({"say": "A"}, {"say": "B"}), stuck
    blank, idle, dead = (it["findings"] for it in run(*map(worded, drafts)))
    assert [it["message"] for it in blank] == [
        "A speech has no words yet.",
        "An action still says “Choose…”.",
    ]
    assert idle[0]["message"].startswith("Trigger 2, of “Sign")
    assert dead[0]["message"].endswith("This involves: Made cross.")
    assert "second chance" in dead[0]["remedy"]


def test_slugs_are_made_from_any_name(run):
    names = "Old Marla’s Key", "Crème brûlée", "鍵", "Constructor", "a" * 99
    made = run(*(["freshSlug", it, {"unnamed": 1}] for it in names))
    assert made == ["old-marlas-key", "creme-brulee", "unnamed-2", "constructor-2", "a" * 30]
