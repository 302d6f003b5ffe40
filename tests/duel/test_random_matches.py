"""Seeded random matches, with the shipped cards and with made-up ones."""

import json
import random
from dataclasses import replace

import msgspec
import pytest

from game.core.contract import Refusal
from game.core.dice import Dice
from game.duel import saved
from game.duel.content import starting
from game.duel.rules import moves, opening
from game.duel.rules.cards import SPELL_ABILITIES, SURCHARGES
from game.duel.rules.commands import Attack, AutoAttack, DrawCard, PlayCard
from game.duel.rules.settings import Settings
from game.rooms.frames import DebugState
from tests.duel.room import match_room
from tests.duel.table import creature, spell


def odd_deck(chance):
    deck = []
    while len(deck) < 30:
        name, cost = f"card-{len(deck):02}", chance.randrange(6)
        if chance.random() < 0.25:
            abilities = chance.sample(SPELL_ABILITIES, chance.randrange(3))
            card = spell(name, chance.randrange(6), *abilities, cost=cost)
        else:
            abilities = chance.sample(list(SURCHARGES), chance.randrange(5))
            card = creature(name, chance.randrange(5), chance.randrange(7), *abilities, cost=cost)
        deck += [] if card.fault else [card]
    return deck


def census(side):
    return sorted((it.id, it.card.slug) for it in side.deck + side.hand + side.board + side.spent)


def wild_move(chance, match):
    ids = ["hero", *(it.id for side in match.sides for it in side.hand + side.board)]
    one, other = chance.choice(ids), chance.choice(ids)
    return chance.choice([Attack(one, other), PlayCard(one, other, reserve=True), DrawCard(True)])


def plain(move, match):
    """As `legal` would list it, but for the reserve."""
    if isinstance(move, PlayCard):
        spells = [it.id for it in match.own.hand if it.card.type == "spell"]
        return PlayCard(move.card, move.target if move.card in spells else None)
    return DrawCard() if isinstance(move, DrawCard) else move


@pytest.mark.parametrize("seeds", [range(start, start + 50) for start in range(0, 200, 50)])
def test_a_match_ends_keeps_every_card_and_allows_just_the_moves_that_it_lists(seeds):
    for seed in seeds:
        chance = random.Random(seed)
        deck = odd_deck(chance) if seed % 2 else starting.DECK
        match = opening.classic(deck, Settings(), Dice(str(seed)))
        dealt = [census(side) for side in match.sides]
        assert len({key for cards in dealt for key, _ in cards}) == 60
        while not match.result:
            assert match.turn < 200
            legal, wild, trial = moves.legal(match), wild_move(chance, match), match.copy()
            listed = plain(wild, match) in [plain(move, match) for move in legal]
            try:
                moves.make(trial, wild)
            except Refusal:
                assert not listed
                assert seed % 25 or repr(trial) == repr(match)  # Too slow to ask every time.
            else:
                assert listed
            moves.make(match, chance.choice(legal))
            assert [census(side) for side in match.sides] == dealt
            assert all(len(side.hand) <= 10 and len(side.board) <= 7 for side in match.sides)
            assert all(
                0 < it.health <= it.card.health for it in match.own.board + match.enemy.board
            )


def offered(state):
    """The moves that a state names, each with its promised outcome."""
    legal = state["legal"]
    for card, it in legal["cards"].items():
        if not it["hindrance"]:
            for target, outcome in (it["targets"] or {None: it.get("outcome", {})}).items():
                yield PlayCard(card, target, reserve=it["reserve"] > 0), outcome
    for attacker, targets in legal["attacks"].items():
        for target, outcome in targets.items():
            yield Attack(attacker, target), outcome
    if not legal["draw"]["hindrance"]:
        yield DrawCard(legal["draw"]["reserve"] > 0), legal["draw"].get("outcome", {})


@pytest.mark.parametrize("seed", range(8))
def test_over_a_whole_match_previews_come_true_and_no_frame_holds_a_hidden_card(seed):
    chance = random.Random(seed)
    room = match_room(seed=seed, deck=odd_deck(chance))
    room.watch("eve")
    match, shown = room.game.record.match, set()
    # Every card differs from every other, so that a leak of what it is shows as well as of its id.
    for side in match.sides:
        for pile in side.deck, side.hand:
            pile[:] = [
                it._replace(card=replace(it.card, slug=f"<{it.id}>", name=f"[{it.id}]"))
                for it in pile
            ]
    read = dict.fromkeys(room.frames, 0)
    while not match.result:
        active, other = ("ann", "bob") if match.active == 0 else ("bob", "ann")
        for name in other, "eve":
            assert room.send(name, wild_move(chance, match)) in ("not_your_turn", "watching")
        room.send(active, DebugState())
        options = [*offered(room.state(active)), (AutoAttack(), {}), (moves.legal(match)[-1], {})]
        move, outcome = chance.choice(options)
        assert room.send(active, move) == "ok"
        players = room.state("eve")["players"]
        health = {it["id"]: it["health"] for one in players for it in [one, *one["board"]]}
        assert {key: health.get(key, 0) for key in outcome} == {
            key: it["health"] for key, it in outcome.items()
        }

        if isinstance(move, PlayCard):
            shown.add(move.card)
        for name, own in ("ann", 0), ("bob", 1), ("eve", None):
            text, read[name] = json.dumps(room.frames[name][read[name] :]), len(room.frames[name])
            for index, side in enumerate(match.sides):
                hidden = side.deck if index == own else side.deck + side.hand + side.spent
                assert [it.id for it in hidden if it.id not in shown and it.id in text] == []
    assert any("hand" in it for it in room.state("ann")["players"])


@pytest.mark.parametrize("seed", range(4))
def test_a_snapshot_gives_back_the_same_match_at_every_move(seed):
    chance = random.Random(seed)
    record = match_room(seed=seed, deck=odd_deck(chance)).game.record
    while not record.match.result:
        moves.make(record.match, chance.choice(moves.legal(record.match)))
        record.take_step()
        stored = msgspec.json.decode(msgspec.json.encode(saved.snapshot(record)))
        assert repr(saved.restore(record.id, stored)) == repr(record)
