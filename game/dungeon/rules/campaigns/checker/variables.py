"""Which variables the checker follows, how high, and in what order."""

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
    return {variable: highest[variable] for variable in _ordered(story, highest)}


def _ordered(story: Story, highest: dict[Variable, int]) -> list[Variable]:
    """Those that one occasion touches are put together, the smallest occasions first.

    So a quest's variables stay together, even if the ending tests every quest.
    """
    groups: dict[str, list[Variable]] = {}
    for thing in story.things.values():
        own: list[script.Test | script.Change] = [*script.needs(thing), *script.own_changes(thing)]
        groups[thing.id] = [Variable("beaten", thing.id), *(it.variable for it in own)]
    for occasion, _rule, path in story.paths():
        parts: list[script.Test | script.Change] = [
            *(test for branch in path for test in branch.tests),
            *path[-1].changes,
        ]
        groups.setdefault(occasion.subject, []).extend(it.variable for it in parts)
    kept = [[it for it in dict.fromkeys(group) if it in highest] for group in groups.values()]
    by_size = sorted(enumerate(kept), key=lambda pair: len(pair[1]))
    rank = dict.fromkeys(highest, len(kept))
    for number, group in reversed(by_size):
        rank.update(dict.fromkeys(group, number))
    runs = {it: [it] for it in highest}
    for _number, group in by_size:
        distinct = {runs[it][0]: runs[it] for it in group}
        joined = [it for head in sorted(distinct, key=rank.__getitem__) for it in distinct[head]]
        runs.update(dict.fromkeys(joined, joined))
    heads = sorted(dict.fromkeys(run[0] for run in runs.values()), key=rank.__getitem__)
    return [it for head in heads for it in runs[head]]
