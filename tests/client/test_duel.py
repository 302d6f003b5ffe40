import random
import re
from itertools import pairwise

from game.core.dice import Dice
from game.duel.content.starting import DECK
from game.duel.rules import moves, opening, previews
from game.duel.rules.record import Duellist, MatchRecord
from game.duel.rules.settings import Settings
from tests.client import node


def random_match(seed):
    match = opening.classic(DECK, Settings(health=80, hand_size=5), Dice(str(seed)), logged=True)
    record = MatchRecord("match", match, [Duellist("Ann", ""), Duellist("Boris", "")], False, 120)
    choose, steps = random.Random(seed).choice, [record.take_step()]
    while not match.result:
        moves.make(match, choose(moves.legal(match)))
        steps.append(record.take_step())
    return [
        {"before": last["state"], "events": step["events"], "after": step["state"]}
        for last, step in pairwise(steps)
    ]


def seen(state):
    """What would jump if the animations left it wrong."""
    return [
        (
            [player[it] for it in ("health", "hand_size", "deck_size")],
            [(it["id"], it["health"]) for it in player["hand"]],
            [(it["id"], it["health"], it["hidden"], it["poisoned"]) for it in player["board"]],
        )
        for player in state["players"]
    ]


def test_a_page_finds_the_step_of_each_state():
    for seed in range(3):
        steps = [{"state": it["after"]} for it in random_match(seed)]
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

    for step, reached in zip(steps, node.run("duel.js", steps), strict=True):
        assert seen(reached["picture"]) == seen(step["after"]), step["events"]
        assert reached["log"], step["events"]
        assert not any(re.search(r"undefined|null|^ |  | \.", it) for it in reached["log"])
