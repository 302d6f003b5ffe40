"""Random play as hero 1 sees it, to hold any client's reducer against."""

from contextlib import suppress
from random import Random

from game.core.contract import NotYet, Refusal
from game.dungeon.rules.commands import Leave
from game.dungeon.rules.edits import edit_letter
from tests.rules.crowd import DEEDS, EDITS, SLOTS, choose, crowd, reloaded


def transcript(seed, turns) -> list[dict]:
    """A step for each turn, as JSON-ready {"before": view, "events": [...], "after": view}."""
    stage, random = crowd(seed), Random(seed)
    steps, before = [], stage.view(1)
    for _ in range(turns):
        with suppress(Refusal, NotYet):
            _play_a_turn(stage, random)
        after = stage.view(1)
        steps.append({"before": before, "events": stage.seen_by(1), "after": after})
        stage.events.clear()
        before = after
    return steps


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
        stage.call(game.receive, slot, edit_letter(random.choice(EDITS)))
    else:
        stage.wait(random.choice([0.15, 0.15, 0.5, 1, 6]))
