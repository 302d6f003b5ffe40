"""Random play as hero 1 sees it, to hold any client's reducer against."""

from contextlib import suppress
from random import Random

from game.core.contract import NotYet, Refusal
from game.dungeon.rules.commands import AcceptDuel, Claim, Leave, Mark, OfferDuel
from game.dungeon.rules.effects import Dealt, Edit, EscrowedItem, Settled
from tests.dungeon.crowd import DEEDS, EDITS, SLOTS, choose, crowd, reloaded
from tests.dungeon.stage import potion


def transcript(seed, turns) -> list[dict]:
    """A step for each turn, as JSON-ready {"before": view, "events": [...], "after": view}."""
    stage, tavern = crowd(seed), crowd(seed)
    return _steps(stage, _random_play(stage, Random(seed), turns)) + _steps(tavern, _wager(tavern))


def _steps(stage, play):
    steps, before = [], stage.view(1)
    for _ in play:
        after = stage.view(1)
        steps.append({"before": before, "events": stage.seen_by(1), "after": after})
        stage.events.clear()
        before = after
    return steps


def _random_play(stage, random, turns):
    for _ in range(turns):
        with suppress(Refusal, NotYet):
            _play_a_turn(stage, random)
        yield


def _wager(stage):
    """Chance would seldom get this far. Hero 1 wins a stake for which it has no room."""
    winner, loser = stage.hero(1, backpack=[potion()] * 9), stage.hero(3)
    stake = loser.item("potion")
    yield winner.does(Mark(0, 0))
    yield loser.does(OfferDuel(1, stake))
    offer = stage.view(1)["offer"]["id"]
    yield winner.does(AcceptDuel(offer))
    yield loser.does(AcceptDuel(offer))
    match = stage.state.unsaved.wagers[0].match
    for effect in Dealt(match), Settled(match, "won", [EscrowedItem(stake, "potion", "won")]):
        yield stage.call(stage.game.receive, 1, effect.json)
    winner.drop("potion")
    yield winner.does(Claim(stake))


def _play_a_turn(stage, random):
    game, slot = stage.game, random.choice([1, *SLOTS])
    deed = random.choice([*DEEDS * 2, "move", "move", "wait", "wait", "wait", "rare"])
    if deed == "rare":
        deed = random.choice(["leave", "away", "edit"])
    if slot not in stage.state.heroes:
        stage.join(slot, reloaded(stage.state.unsaved.departed.pop(0)))
    elif deed in DEEDS:
        stage.call(game.apply, slot, choose(deed, stage.view(slot), random.choice))
    elif deed == "leave" and slot != 1:
        stage.call(game.apply, slot, Leave())
    elif deed == "away":
        stage.call(game.set_away, slot, not stage.state.heroes[slot].away)
    elif deed == "edit":
        stage.call(game.receive, slot, Edit(random.choice(EDITS)).json)
    else:
        stage.wait(random.choice([0.15, 0.15, 0.5, 1, 6]))
