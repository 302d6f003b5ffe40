"""Which variables the checker follows, and how high."""

from game.dungeon.rules.adventure import things
from game.dungeon.rules.campaigns import script
from game.dungeon.rules.campaigns.script import Occasion, Variable
from game.dungeon.rules.campaigns.story import Story

_MOST_CARRIED = 100


def is_gate(story: Story, thing: things.AnyThing) -> bool:
    """A door that anyone can open, and that sets off nothing, is as good as floor."""
    return isinstance(thing, things.Door) and bool(
        script.needs(thing)
        or not story.opens_by_hand(thing)
        or Occasion("use", thing.id) in story.rules
    )


def followed(story: Story) -> dict[Variable, int]:
    """Gold is not among them: a hero can earn or spend it elsewhere, so any sum is possible."""
    highest = {script.ENDED: 1} | story.highest_tested
    highest.pop(script.GOLD, None)
    for thing in story.things.values():
        if is_gate(story, thing):
            highest[Variable("open", thing.id)] = 1
        if Occasion("kill", thing.id) in story.rules:
            highest[Variable("beaten", thing.id)] = 1
    for variable in highest:
        changes = (it for *_, path in story.changers.get(variable, ()) for it in path[-1].changes)
        if taken := sum(-it.amount for it in changes if it.variable == variable and it.amount < 0):
            carried = max(highest[variable], min(_MOST_CARRIED, highest[variable] + taken))
            highest[variable] = carried if variable.kind == "item" else story.most(variable)
    return highest
