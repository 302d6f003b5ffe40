"""X3: seeded matches with random legal decks, and with random cards from the whole vocabulary."""

import json
import random
from dataclasses import replace
from typing import get_args

import msgspec
import pytest

from game.core.contract import Refusal
from game.core.dice import Dice
from game.duel import saved
from game.duel.content import catalog
from game.duel.content.decks import READY
from game.duel.deck_simulation import dealt
from game.duel.rules import computer, decks, effects, moves, previews, views
from game.duel.rules.auto_attack import auto_attack
from game.duel.rules.cards import SURCHARGES
from game.duel.rules.commands import Attack, DrawCard, EndTurn, Mulligan, PlayCard
from game.duel.rules.effects import Effect
from game.duel.rules.settings import Settings
from game.duel.simulation import play_out
from tests.duel.room import match_room, opening_record
from tests.duel.table import creature, spell
from tests.duel.test_random_matches import offered

POOL = catalog.PUBLISHED


def odd_effect(chance, made):
    """It may have a fault."""
    do = chance.choice(get_args(effects.Action))
    values = {
        **{name: chance.randint(0, 3) for name in ("amount", "attack", "health")},
        "ability": chance.choice(list(SURCHARGES)),
        "card": made,
        "per": chance.choice([None] * 8 + [*get_args(effects.Per)]),
    }
    return Effect(
        chance.choice(["played", "on_board", *get_args(effects.When)]),
        do,
        chance.choice(get_args(effects.Whom)),
        only=chance.choice([None] * 12 + [*get_args(effects.Only)]),
        **{name: values[name] for name in effects.FIELDS[do]},
    )


def odd_card(chance, name, made=None):
    traits = []
    while len(traits) < 3:
        traits += [it for it in [odd_effect(chance, made)] if not it.fault]
    cost, attack = chance.randrange(5), chance.randrange(4)
    while True:
        some = chance.sample(traits, chance.randint(1, 3))
        if not (it := spell(name, attack // 3, *some, cost=cost)).fault:
            return it
        some += chance.sample(list(SURCHARGES), chance.randrange(2))
        if not (it := creature(name, attack, chance.randint(1, 6), *some, cost=cost)).fault:
            return it


def effect_deck(chance, seed, prefix=""):
    """Shipped cards for an even seed, and made-up ones for an odd one."""
    if seed % 2 == 0:
        return decks.finish(chance.choices(sorted(POOL), k=60), POOL, Dice(str(seed)))
    made = [odd_card(chance, f"{prefix}token-{number}") for number in range(3)]
    return [odd_card(chance, f"{prefix}odd-{number}", chance.choice(made)) for number in range(30)]


def every_action():
    """Free creatures that each do one thing as they are played, and one that sets off a loop."""
    hurt_again = Effect("hurt", "heal", "itself", 1), Effect("hurt", "damage", "itself", 1)
    deck = [creature("loop", 1, 9, Effect("played", "damage", "itself", 1), *hurt_again, cost=0)]
    values = {"amount": 1, "attack": 1, "ability": "taunt", "card": creature("made", 1, 1)}
    for do, fields in effects.FIELDS.items():
        on = "enemy_hero" if do in effects.FOR_A_PLAYER else "strongest_enemy"
        used = {name: value for name, value in values.items() if name in fields}
        effect = Effect("played", do, "itself" if do == "ready" else on, **used)
        deck.append(creature(do, 1, 3, effect, cost=0))
    return deck


def two_decks(chance, seed):
    return [effect_deck(chance, seed, prefix) for prefix in "ab"]


def any_move(chance, match):
    ids = ["hero", *(it.id for side in match.sides for it in side.hand + side.board)]
    one, other = chance.choice(ids), chance.choice(ids)
    card = chance.choice([one, *(it.id for it in match.own.hand)])
    plays = [PlayCard(card, target, reserve=True) for target in (other, None)]
    return chance.choice([Attack(one, other), DrawCard(True), *plays])


def is_listed(move, legal):
    if isinstance(move, Attack):
        return move.target in legal["attacks"].get(move.attacker, ())
    if isinstance(move, DrawCard):
        return not legal["draw"]["hindrance"]
    option = legal["cards"].get(move.card, {"hindrance": "no_such_card"})
    return not option["hindrance"] and (
        option["targets"] is None or move.target in option["targets"]
    )


def table_of(match):
    return {it.id: it for side in match.sides for it in (side, *side.board)}


def assert_came_true(outcome, before, match):
    now = table_of(match)
    if any("chance" in it for it in outcome.values()):
        assert all(
            key not in now or not now[key].health for key in outcome if "chance" not in outcome[key]
        )
        return
    for key, health in before.items():
        promised = outcome.get(key, {"health": health})
        assert (now[key].health if key in now else 0) == promised["health"]
        if key in now and "attack" in promised and "fate" not in promised:
            assert now[key].card.attack == promised["attack"]


@pytest.mark.parametrize("seeds", [range(start, start + 8) for start in range(0, 24, 8)])
def test_a_match_ends_and_allows_just_what_legal_lists_and_previews_come_true(seeds):
    for seed in seeds:
        chance = random.Random(seed)
        match = dealt(two_decks(chance, seed), Settings(health=20), Dice(str(seed)))
        while not match.result:
            assert match.turn < 150
            legal, trial = previews.legal(match), match.copy()
            wild = any_move(chance, match)
            try:
                moves.make(trial, wild)
            except Refusal:
                assert not is_listed(wild, legal), seed
                assert views.board(trial, (0, 1)) == views.board(match, (0, 1))
            else:
                assert is_listed(wild, legal), seed
            move, outcome = chance.choice([*offered({"legal": legal}), (EndTurn(), None)])
            before = {key: it.health for key, it in table_of(match).items()}
            moves.make(match, move)
            if outcome is not None:
                assert_came_true(outcome, before, match)
            ids = [it.id for side in match.sides for it in side.deck + side.hand + side.board]
            assert (len(ids), match.waiting) == (len(set(ids)), [])
            for side in match.sides:
                assert len(side.hand) <= 10
                assert len(side.board) <= 7
                assert all(0 < it.health <= it.card.health for it in side.board)


@pytest.mark.parametrize("seed", range(4))
def test_the_same_moves_give_the_same_replay_even_if_it_is_reloaded_before_each(seed):
    chance = random.Random(seed)
    both = two_decks(chance, seed)
    room = match_room(opening_record(seed, both, health=15))
    other = opening_record(seed, both, health=15)
    match, script = room.game.record.match, [("ann", Mulligan()), ("bob", Mulligan())]
    while not match.result:
        turn = script or [(("ann", "bob")[match.active], chance.choice(moves.legal(match)))]
        name, move = turn.pop()
        stored = msgspec.json.decode(msgspec.json.encode(saved.snapshot(other)))
        reloaded = match_room(other := saved.restore("m1", stored))
        assert room.send(name, move) == reloaded.send(name, move) == "ok"
        assert reloaded.game.live.unsaved_steps == room.game.live.unsaved_steps[-1:]


@pytest.mark.parametrize("seed", range(8))
def test_no_frame_or_log_gives_away_a_hand_a_deck_or_the_dice(seed):
    chance = random.Random(seed)
    record = opening_record(f"secret-{seed}", two_decks(chance, seed), health=20)
    match = record.match
    # Every card differs from every other, so that a leak of what it is shows as well as of its id.
    for side in match.sides:
        for pile in side.deck, side.hand:
            pile[:] = [it._replace(card=replace(it.card, slug=f"<{it.id}>")) for it in pile]
    ids = [{it.id for it in side.deck + side.hand} for side in match.sides]
    known = [{it.id for it in side.hand} for side in match.sides] + [set()]
    room = match_room(record)
    room.watch("eve")
    for name, side in zip(("ann", "bob"), match.sides, strict=True):
        room.send(name, Mulligan(tuple(it.id for it in side.hand[:2])))
    read, logged = dict.fromkeys(room.frames, 0), 0
    while not match.result:
        move = chance.choice(moves.legal(match))
        room.send(("ann", "bob")[match.active], move)
        steps, logged = room.game.live.unsaved_steps[logged:], len(room.game.live.unsaved_steps)
        for event in (event for step in steps for event in step["events"]):
            if event["kind"] == "played":
                known = [it | {event["card"]["id"]} for it in known]
            elif event["kind"] in ("received", "shown"):
                known[event["player"]] |= {it["id"] for it in event.get("cards") or [event["card"]]}
        for viewer, name in enumerate(("ann", "bob", "eve")):
            log = [views.told(step, viewer if viewer < 2 else None) for step in steps]
            text, read[name] = (
                json.dumps([room.frames[name][read[name] :], log]),
                len(room.frames[name]),
            )
            assert [it for it in (ids[0] | ids[1]) - known[viewer] if it in text] == []
            assert "secret-" not in text


def test_what_is_peeked_at_is_shown_to_that_player_alone():
    owl = spell("owl", 0, Effect("played", "peek", "enemy_hero", 2))
    room = match_room(deck=[owl] * 30)
    room.watch("eve")
    match = room.game.record.match
    room.send("ann", PlayCard(match.own.hand[0].id))
    held = [it.id for it in match.enemy.hand]
    seen = {
        name: sum(it in json.dumps(room.frames[name]) for it in held) for name in ("ann", "eve")
    }
    assert seen == {"ann": 2, "eve": 0}
    assert '"shown"' not in json.dumps(room.frames["bob"])


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_x9_the_computer_plays_any_card_and_each_plan_is_legal(level):
    played = set()
    for seed in range(1, 13, 2):
        chance = random.Random(seed)
        match = dealt(two_decks(chance, seed), Settings(health=15), Dice(str(seed)))
        result = play_out(match, (level, level), str(seed))
        assert not result.endless
        played |= result.cards[0]
    assert len(played) > 15


def test_the_computer_sees_no_hidden_card_and_no_roll_to_come():
    chance = random.Random(2)
    match = dealt(two_decks(chance, 2), Settings(), Dice("hidden"))
    while not match.result:
        other = match.copy()
        hidden, held = other.enemy.hand + other.enemy.deck, len(other.enemy.hand)
        chance.shuffle(hidden)
        chance.shuffle(other.own.deck)
        other.enemy.hand, other.enemy.deck, other.dice = hidden[:held], hidden[held:], Dice("other")
        assert repr(other.as_seen()) == repr(match.as_seen())
        assert previews.legal(other) == previews.legal(match)
        for move in computer.think(match.as_seen(), "hard", "same"):
            moves.make(match, move)


@pytest.mark.parametrize("ready", READY)
def test_hard_beats_random_moves_with_each_ready_deck(ready):
    deck = [POOL[it] for it in READY[ready].cards]
    for seed in range(4):
        dice, hard = Dice(str(seed)), seed % 2
        match = dealt((deck, deck), Settings(), dice)
        while not match.result:
            plan = [dice.pick(moves.legal(match))]
            for move in (
                computer.think(match.as_seen(), "hard", "") if match.active == hard else plan
            ):
                moves.make(match, move)
        assert match.result.winner == hard


def test_auto_attack_ends_with_any_cards():
    for seed in range(1, 21, 2):
        chance = random.Random(seed)
        match = dealt(two_decks(chance, seed), Settings(), Dice(str(seed)))
        while not match.result:
            if isinstance(move := chance.choice(moves.legal(match)), Attack):
                ready = match.own.board[:]
                auto_attack(match)
                assert match.result or not any(it.attacks for it in ready if it in match.own.board)
            else:
                moves.make(match, move)
