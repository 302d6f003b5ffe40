"""Speech, quests and a campaign's translations on the page. A talk is printed in capitals."""

import pytest

from tests.client import node

WELL = {"id": 7, "text": "well?", "answers": ["Yes", "No"]}


def run(*given):
    return node.run("story.js", given)


def shows(*script):
    """Each row ends with what is on the screen after it."""
    played = run("speak", [row[:-1] for row in script])
    assert played["shown"] == [row[-1] for row in script]
    return played["sent"]


def quest(slug, step=0, **more):
    steps = ["One.", "Two.", "Three."][: step + 1]
    return {"slug": slug, "name": slug.title(), "step": step, "steps": steps, "done": False} | more


def test_a_talk_waits_for_presses_and_a_double_press_acts_once():
    sent = shows(
        (0, "talk", "one", "ONE"),
        (0, "talk", "two", "ONE"),
        (0, "question", WELL, "ONE"),
        (100, "advance", "ONE"),
        (60_000, "answer", 0, "ONE"),
        (60_000, "advance", "TWO"),
        (60_100, "advance", "TWO"),
        (61_000, "advance", "WELL?"),
        (61_100, "answer", 0, "WELL?"),
        (62_000, "advance", "WELL?"),
        (62_000, "answer", 2, "WELL?"),
        (62_000, "answer", 1, "WELL?"),
        (62_100, "answer", 0, "WELL?"),
    )
    assert sent == [None, None, None, {"type": "answer", "choice": 1, "question": 7}, None]


def test_a_fight_turns_a_talk_into_asides_and_holds_its_question():
    shows(
        (0, "talk", "one", "ONE"),
        (0, "talk", "two", "ONE"),
        (0, "question", WELL, "ONE"),
        (500, "busy", True, "one"),
        (3100, "wait", "two"),
        (6200, "wait", ""),
        (9000, "busy", False, "WELL?"),
    )


def test_an_aside_stays_while_the_hero_stands_still_and_is_not_queued_twice():
    shows(
        (0, "aside", "clonk", "clonk"),
        (0, "aside", "clonk", "clonk"),
        (60_000, "wait", "clonk"),
        (60_000, "place", "there", ""),
    )


def test_an_aside_whose_turn_comes_after_the_hero_has_walked_on_takes_no_key():
    script = [
        (0, "aside", "clonk"),
        (1000, "place", "plate"),
        (1000, "aside", "warm"),
        (2000, "place", "chest"),
        (3100, "wait"),
    ]
    played = run("speak", script)
    assert (played["shown"][-1], played["heeded"]) == ("warm", False)


def test_a_new_talk_drops_the_old_one_but_no_unread_aside():
    shows(
        (0, "talk", "one", "ONE"),
        (0, "talk", "two", "ONE"),
        (0, "aside", "clonk", "ONE"),
        (500, "place", "there", "one"),
        (900, "interrupt", "clonk"),
        (900, "talk", "hello", "CLONK"),
        (2000, "advance", "HELLO"),
    )


def test_a_question_that_is_put_off_can_be_taken_up_again():
    shows(
        (0, "talk", "one", "ONE"),
        (0, "question", WELL, "ONE"),
        (1000, "skip", "WELL?"),
        (2000, "skip", ""),
        (3000, "askAgain", "WELL?"),
        (4000, "skip", ""),
        (5000, "question", WELL | {"id": 8}, "WELL?"),
    )


def test_what_has_changed_in_a_story_is_told_with_new_quests_last():
    bell, egg = ({"slug": it, "name": it.title(), "count": 1} for it in ("bell", "egg"))
    before = [quest("ended"), quest("long"), quest("eggs", count=[1, 5]), quest("lapsed", 1)]
    after = [quest("new"), quest("ended", 3, done=True), quest("long", 2)]
    after += [quest("eggs", count=[3, 5]), quest("lapsed")]

    told = run(
        "tell",
        {"quests": before, "quest_items": [bell, egg]},
        {"quests": after, "quest_items": [egg | {"count": 3}]},
    )

    assert told == [
        "You hand over: Bell.",
        "You get: Egg ×2.",
        "Quest finished: Ended.",
        "Done: One. Two. Next: Three.",
        "Eggs: One. 3/5",
        "New quest: New. One.",
    ]


def test_the_pointer_follows_the_latest_wish_that_is_open_or_else_finds_a_quest():
    things = [{"id": it} for it in ("well", "gate", "ann", "bob")]
    quests = [quest("a", targets=["well"]), quest("b", targets=["gate"]), quest("c", done=True)]
    you = {"quests": quests, "marks": {"ann": "quest", "bob": "news"}}

    assert run("point", {"things": things, "you": you}, ["c", "gone", "b", "a"]) == ["gate"]
    assert run("point", {"things": things, "you": you | {"quests": quests[2:]}}, ["c"]) == ["ann"]


def test_the_pointer_prefers_the_last_main_quest_and_passes_over_what_is_absent():
    things = [{"id": it} for it in ("well", "gate", "ann")]
    main = [quest("b", targets=["well"], main=True), quest("c", targets=["gate", "ann"], main=True)]
    you = {"quests": [quest("a", targets=["well"]), *main], "absent": ["ann"]}

    assert run("point", {"things": things, "you": you}, []) == ["gate"]
    assert run("point", {"things": things, "you": you}, ["a"]) == ["well"]


def test_a_new_errand_is_followed_only_while_no_main_quest_is_open():
    errand, main = quest("a"), quest("b", main=True)

    assert not run("takesOver", errand, [main, errand])
    assert run("takesOver", errand, [main | {"done": True}, errand])
    assert run("takesOver", main, [quest("c", main=True), main])


def test_a_namesake_keeps_the_translation_of_its_own_campaign_or_of_the_site():
    catalog = {"content\x04Hook": "site", "content there.hook\x04Hook": "there"}
    asked = [["Hook"], ["Hook", "here.hook"], ["Hook", "there.hook"], ["Hook", "hook"], ["valueOf"]]

    translated = run("translate", catalog, {"Hook": "here"}, asked)

    assert translated == ["here", "here", "there", "site", "valueOf"]


@pytest.mark.parametrize(
    ("door", "keys", "way_round", "towards"),
    [
        ({}, [], ".", (0, 1)),
        ({"key": "iron"}, ["iron"], ".", (0, 1)),
        ({"key": "iron"}, [], ".", (4, 2)),
        ({"remote": True}, [], ".", (4, 2)),
        ({"sealed": True}, [], ".", (4, 2)),
        ({"secret": True}, [], ".", (4, 2)),
        ({"remote": True, "open": True, "blocks": False}, [], ".", (0, 1)),
        ({"remote": True}, [], "#", (1, 0)),
    ],
)
def test_the_arrow_leads_round_a_door_that_the_hero_cannot_open(door, keys, way_round, towards):
    goal = {"id": "miller", "type": "person", "x": 1, "y": 0, "blocks": True}
    gate = {"id": "gate", "type": "door", "x": 0, "y": 1, "blocks": True} | door
    rows = [".....", ".###" + way_round, "....."]
    state = {"map": {"rows": rows}, "things": [goal, gate], "you": {"keys": keys}}
    tile = run("waypoint", state, {"x": 0, "y": 2}, [goal])
    assert (tile["x"], tile["y"]) == towards
