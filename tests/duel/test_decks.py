"""X1, X4 and X7: the shipped cards, what a deck may hold, swapping, and drafts."""

import json
from collections import Counter
from pathlib import Path

import pytest

from game.core.dice import Dice
from game.duel import saved
from game.duel.content import catalog
from game.duel.content.decks import LADDER, READY
from game.duel.rules import decks
from game.duel.rules.cards import FAMILIES
from game.duel.rules.commands import EndTurn, Mulligan, Pick
from game.duel.rules.drafts import new_draft
from tests.duel.room import load, match_room, opening_record
from tests.duel.table import creature

POOL = catalog.PUBLISHED
ART = Path(__file__).parents[2] / "static" / "art"
DISTINCT = [creature(f"card-{number}", 1, 1) for number in range(30)]


def test_x1_each_shipped_card_is_playable_and_has_a_picture_and_a_design_of_its_own():
    cards = [*POOL.values(), *catalog.TOKENS]
    assert len(POOL) >= 90
    assert {it.family for it in cards} == {"neutral", *FAMILIES}
    assert {it.fault for it in cards} == {None}
    assert all(len(it.name) <= 24 and len(it.description) <= 80 for it in cards)
    assert len({(ART / "cards" / f"{it.picture}.svg").read_text() for it in cards}) == len(cards)
    # Numbers aside, no two do the same.
    designs = Counter(
        (it.type, it.abilities, *((e.when, e.do, e.on, e.only, e.per, e.card) for e in it.effects))
        for it in POOL.values()
    )
    assert [design for design, count in designs.items() if count > 1] == []


def test_the_ready_decks_and_the_ladders_are_legal():
    assert (len(READY), len(LADDER)) == (5, 10)
    for it in *READY.values(), *LADDER.values():
        assert decks.faults(it.cards, POOL, POOL) == [], it.name
    for it in LADDER.values():
        assert (ART / "portraits" / f"{it.portrait}.svg").exists()
        assert it.prize in it.cards
        assert not any(it.prize in ready.cards for ready in READY.values())


@pytest.mark.parametrize(
    ("added", "faults"),
    [
        (["rat", "bat"], []),
        (["rat"], [("size", "")]),
        (["rat", "bat", "orc"], [("size", "")]),
        (["card-0", "bat"], [("copies", "card-0")]),
        (["witch", "witch"], [("copies", "witch")]),
        (["witch", "yeti"], [("families", "")]),
        (["witch", "nothing"], [("unavailable", "nothing")]),
        (["witch", "mimic"], [("not_owned", "mimic")]),
    ],
)
def test_x4_what_a_deck_may_hold(added, faults):
    pool = POOL | {it.slug: it for it in DISTINCT}
    deck = [it.slug for it in DISTINCT[:13]] * 2 + ["howl", "howl", *added]
    assert decks.faults(deck, pool, pool.keys() - {"mimic"}) == faults


def test_finishing_keeps_what_is_legal_and_makes_a_legal_deck():
    for seed in range(20):
        dice = Dice(str(seed))
        begun = [dice.pick(sorted(POOL)) for _ in range(seed * 2)]
        assert not decks.faults([it.slug for it in decks.finish(begun, POOL, dice)], POOL, POOL)
    kept = decks.finish(["yeti", "gone", "howl", "witch", "yeti", "yeti"], POOL, Dice(""))
    assert [it.slug for it in kept[:3]] == ["yeti", "howl", "yeti"]


def hand(room, name):
    state = room.state(name)
    return [it["id"] for it in state["players"][state["you"]]["hand"]]


def test_x4_each_player_swaps_once_and_then_the_first_turn_begins():
    room = match_room(opening_record(decks=[DISTINCT] * 2))
    before = hand(room, "bob")
    assert (room.state("ann")["phase"], room.state("ann")["legal"]) == ("mulligan", None)
    assert room.send("ann", EndTurn()) == "not_your_turn"
    assert room.send("ann", Mulligan((before[0],))) == "no_such_card"
    assert room.send("bob", Mulligan((before[0], before[2], before[0]))) == "ok"
    assert (len(hand(room, "bob")), set(hand(room, "bob")) & set(before)) == (3, {before[1]})
    assert set(before) - {it.id for it in room.game.record.match.sides[1].deck} == {before[1]}
    assert room.send("bob", Mulligan()) == "no_mulligan"
    assert room.send("ann", Mulligan()) == "ok"
    assert (room.state("ann")["turn"], room.state("ann")["seconds_left"]) == (1, 120)
    assert room.send("ann", Mulligan()) == "no_mulligan"


def test_classic_has_no_swap_and_no_picks():
    room = match_room()
    assert [room.send("ann", it) for it in (Mulligan(), Pick("rat"))] == ["no_mulligan", "no_draft"]


def offer(room, name):
    return [it["card"] for it in room.state(name)["draft"]["offer"]]


def test_x7_fifteen_picks_from_three_make_a_deck_of_pairs_and_outlive_a_restart():
    room, picks = match_room(opening_record(pool=POOL.values(), computer="hard")), []
    for number in range(15):
        assert len(set(offer(room, "ann")) - set(picks)) == 3
        assert room.send("ann", Pick("nothing")) == "no_such_card"
        picks.append(offer(room, "ann")[number % 3])
        assert room.send("ann", Pick(picks[-1])) == "ok"
        if number == 7:
            room.wait(100)
            before = room.game.view(1)
            room = match_room(saved.restore("m1", saved.snapshot(room.game.record)))
            assert room.state("ann") == json.loads(json.dumps(before))
    side = room.game.record.match.sides[0]
    assert sorted(it.card.slug for it in side.deck + side.hand) == sorted(picks * 2)
    assert [it["swapping"] for it in room.state("ann")["players"]] == [True, False]


def test_x7_no_frame_or_step_shows_anothers_offers_or_picks():
    record = opening_record(pool=DISTINCT)
    for side, draft in enumerate(record.drafts):
        draft.offers = [[creature(f"<{side}:{n}:{m}>", 1, 1) for m in "abc"] for n in range(15)]
    room = match_room(record)
    room.watch("eve")
    assert "<0:1:" not in json.dumps(room.frames["ann"])
    for _ in range(15):
        assert room.game.live.unsaved_steps == []
        for name in "ann", "bob":
            room.send(name, Pick(offer(room, name)[0]))
    for name in "ann", "bob":
        room.send(name, Mulligan(tuple(hand(room, name))))
    sent = {name: json.dumps(frames) for name, frames in room.frames.items()}
    assert {name: ["<0:" in it, "<1:" in it] for name, it in sent.items()} == {
        "ann": [True, False],
        "bob": [False, True],
        "eve": [False, False],
    }


def test_when_time_runs_out_the_picks_are_made_and_then_the_hand_is_kept():
    room = match_room(opening_record(pool=POOL.values()))
    room.send("ann", Pick(own := offer(room, "ann")[0]))
    room.wait(359)
    assert room.state("ann")["phase"] == "draft"
    room.wait(1)
    assert (room.state("ann")["phase"], room.game.record.drafts[0].picks[0].slug) == (
        "mulligan",
        own,
    )
    kept = hand(room, "bob")
    room.wait(45)
    assert (room.state("bob")["turn"], hand(room, "bob")) == (1, kept)


def test_the_drafts_clock_stands_after_a_restart_until_both_are_back_or_for_ten_seconds():
    room = load(opening_record(pool=POOL.values()))
    room.wait(20)
    room.connect(2)
    room.wait(9)
    assert (room.game.view(2)["paused"], room.game.view(2)["seconds_left"]) == (True, 360)
    room.connect(1)
    room.wait(5)
    assert room.game.view(2)["seconds_left"] == 355


@pytest.mark.parametrize("cards", [1, 2, 10])
def test_a_site_with_few_cards_can_still_draft(cards):
    offers = new_draft(DISTINCT[:cards], Dice("")).offers
    assert [len(set(it)) for it in offers] == [min(cards, 3)] * 15
