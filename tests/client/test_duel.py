import json
import random
import re
from itertools import pairwise, product
from typing import get_args

from game.core.dice import Dice
from game.core.events import events_in
from game.duel.content.catalog import PUBLISHED, TOKENS
from game.duel.content.starting import DECK
from game.duel.rules import effects, events, moves, opening, previews
from game.duel.rules.cards import Card
from game.duel.rules.effects import Effect
from game.duel.rules.record import Duellist, MatchRecord
from game.duel.rules.settings import Settings
from tests.client import node

BROKEN = r"undefined|null|NaN|%\(|^ |  | [.,]|“”"
BONES = Card("bones", "Loose Bones", "creature", 0, 1, 1)


def creature(*its_effects, abilities=()):
    return Card("made-up", "Made Up", "creature", 1, 2, 3, abilities, effects=its_effects)


def spell(*its_effects, attack=0):
    return Card("made-up", "Made Up", "spell", 1, attack, effects=its_effects)


def effect(when, do, on, **more):
    """With whatever values its action needs."""
    values = {"amount": 2, "attack": 1, "health": 2, "ability": "taunt", "card": BONES}
    needed = {name: values[name] for name in effects.FIELDS[do] if name in values}
    return Effect(when, do, on, **needed | more)


def sound(*choices):
    """Each combination of moment, action, aim, state and count that has no fault."""
    made = (effect(*it[:3], only=it[3], per=it[4]) for it in product(*choices))
    return [it for it in made if not it.fault]


WHENS, ACTIONS, WHOMS = map(get_args, (effects.When, effects.Action, effects.Whom))
PLAIN = sound(WHENS, ACTIONS, WHOMS, [None], [None])


def random_match(seed):
    match = opening.classic(DECK, Settings(health=80, hand_size=5), Dice(str(seed)), logged=True)
    return played_out(match, seed)


def match_with_effects(seed):
    """Its cards are made up from the whole vocabulary, each action as often as another."""
    chance = random.Random(seed)
    by_action = [[it for it in PLAIN if it.do == action] for action in ACTIONS]
    cards = [creature(chance.choice(it), abilities=("rebirth",) * (seed % 2)) for it in by_action]
    cards += [creature(effect("on_board", "boost", "neighbours"))]
    cards += [spell(effect("played", "give", "own_hero", per="friend"))]
    match = opening.empty_table(Settings(health=40, hand_size=6), Dice(str(seed)), logged=True)
    opening.deal(match, (cards, cards))
    return played_out(match, seed)


def played_out(match, seed):
    record = MatchRecord("match", match, [Duellist("Ann", ""), Duellist("Boris", "")], False, 120)
    choose, steps = random.Random(seed).choice, [record.take_step()]
    for player in record.to_act if not match.turn else ():
        opening.swap(match, player, [it.id for it in match.sides[player].hand[: player * 2]])
        steps.append(record.take_step())
    while not match.result:
        moves.make(match, choose(moves.legal(match)))
        steps.append(record.take_step())
    return [
        {"before": last["state"], "events": step["events"], "after": step["state"]}
        for last, step in pairwise(steps)
    ]


def seen(state):
    """What would jump if the animations left it wrong."""
    counts = "health", "hand_size", "deck_size", "fatigue", "deaths", "spells", "swapping"
    marks = "id", "name", "attack", "health", "max_health"
    marks += "hidden", "poisoned", "frozen", "silenced"
    return [
        (
            [player[it] for it in counts],
            [(it["id"], it["attack"], it["health"]) for it in player["hand"]],
            [
                [*map(it.get, marks), *it["printed"], len(it["effects"]), *sorted(it["abilities"])]
                for it in player["board"]
            ],
        )
        for player in state["players"]
    ]


def test_a_page_finds_the_step_of_each_state():
    for match in *map(random_match, range(3)), match_with_effects(0):
        steps = [{"state": it["after"]} for it in match]
        assert node.run("duel-steps.js", steps) == list(range(len(steps)))


def test_the_hint_does_not_say_to_draw_from_an_empty_deck():
    match = opening.classic(DECK, Settings(), Dice("hint"), logged=True)
    record = MatchRecord("match", match, [Duellist("Ann", ""), Duellist("Boris", "")], False, 120)
    states = []
    for pile in match.own.hand, match.own.deck:
        pile.clear()
        states.append(record.view(hands=[0]) | {"you": 0, "legal": previews.legal(match)})
    assert node.run("duel-hints.js", states) == [
        "Draw a card with your spare mana, or end your turn.",
        "Your deck is empty, and drawing would hurt. End your turn.",
    ]


def test_animations_end_on_the_servers_picture_and_the_log_names_everything():
    steps = [step for seed in range(12) for step in random_match(seed)]
    kinds = {event["kind"] for step in steps for event in step["events"]}
    assert kinds >= {"card_lost", "healed", "poisoned", "reborn", "revealed", "ended"}
    check_pictures_and_logs(steps)


def test_so_they_do_with_every_kind_of_effect():
    steps = [step for seed in range(6) for step in match_with_effects(seed)]
    kinds = {event["kind"] for step in steps for event in step["events"]}
    every = {it.__struct_config__.tag for it in events_in(events)}
    assert every - kinds <= {"revealed", "chain_cut"}
    check_pictures_and_logs(steps)


def test_a_replay_of_the_first_release_is_told_alike():
    later = {"family", "effects", "frozen", "silenced", "printed", "deaths", "spells", "swapping"}
    later |= {"title", "picked", "format", "phase", "opponent", "tournament"}
    steps = random_match(0)
    old = json.loads(
        json.dumps(steps), object_hook=lambda it: {key: it[key] for key in it.keys() - later}
    )
    logs = [[it["log"] for it in node.run("duel.js", each)] for each in (steps, old)]
    assert logs[0] == logs[1]


def check_pictures_and_logs(steps):
    for step, reached in zip(steps, node.run("duel.js", steps), strict=True):
        assert seen(reached["picture"]) == seen(step["after"]), step["events"]
        assert reached["log"], step["events"]
        assert not any(re.search(BROKEN, it) for it in reached["log"]), reached["log"]


def texts(cards):
    return node.run("duel-text.js", [it.face for it in cards])


def test_every_shipped_card_with_effects_has_a_text():
    cards = [it for it in (*PUBLISHED.values(), *TOKENS) if it.effects]
    for text in texts(cards):
        assert re.fullmatch(r"[A-Z].+\.", text)
        assert not re.search(BROKEN, text), text


def test_each_effect_of_the_vocabulary_has_a_sentence_of_its_own():
    states, counts = [None, *get_args(effects.Only)], [None, *get_args(effects.Per)]
    swept = {*PLAIN, *sound(["played", "hurt"], ACTIONS, WHOMS, states, counts)}
    cards = [card for it in swept for card in (creature(it), spell(it)) if not card.fault]
    found = texts(cards)
    assert [it for it in found if re.search(BROKEN, it) or not re.fullmatch(r"[A-Z].+\.", it)] == []
    assert len(set(found)) == len(cards)


def test_effects_share_their_lead_in_and_their_target():
    freeze = effect("played", "freeze", "chosen_enemy_creature")
    weaken = effect("played", "weaken", "chosen_enemy_creature")
    draw = effect("played", "draw", "own_hero", amount=1)
    cases = {
        "When played: freeze an enemy creature, then give it −2 attack. "
        "When it dies: summon 2 copies of “Loose Bones” (1/1).": creature(
            freeze, effect("dies", "summon", "own_hero"), weaken
        ),
        "Freeze an enemy creature. Draw 1 card. Give the same target −2 attack.": spell(
            freeze, draw, weaken
        ),
        "Deal 2 to it for each creature you have.": spell(
            effect("played", "damage", "chosen_enemy", per="friend"), attack=1
        ),
        "When played: destroy all other creatures with 3 attack or less.": creature(
            effect("played", "destroy", "other_creatures", only="small")
        ),
        "When it attacks: deal 2 to its target if it is frozen.": creature(
            effect("attacks", "damage", "that", only="frozen")
        ),
    }
    assert texts(cases.values()) == list(cases)
