"""Which variables the checker follows, how high, and in what order."""

from collections import Counter

from game.dungeon.rules.adventure import things
from game.dungeon.rules.campaigns import script
from game.dungeon.rules.campaigns.script import Occasion, Variable
from game.dungeon.rules.campaigns.story import Story

_MOST_CARRIED = 100
_MOST_TOUCHES = 8
_LARGEST_GROUP = 16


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


def tour(story: Story) -> list[str]:
    """Every map, by way of its portals, and back again from each branch. Then any that are left."""
    maps, visits = story.campaign.maps, list[str]()

    def visit(slug: str) -> None:
        visits.append(slug)
        for it in maps[slug].things:
            if isinstance(it, things.Portal) and it.to in maps and it.to not in visits:
                visit(it.to)
                visits.append(slug)

    visit(story.campaign.start)
    return [*visits, *(slug for slug in maps if slug not in visits)]


def _ordered(story: Story, highest: dict[Variable, int]) -> list[Variable]:
    """A diagram stays small if variables that depend on each other are close.

    So those of one quest stand together, beside those of the farthest map that it needs. A
    variable that many things touch, or a thing that touches many, ties nothing together.
    """
    groups = _by_thing(story, highest)
    touches = Counter(it for group in groups.values() for it in group)
    hubs = [it for it in highest if touches[it] > _MOST_TOUCHES]
    depth = {slug: number for number, slug in enumerate(dict.fromkeys(tour(story)))}
    runs, rank = {it: [it] for it in highest if it not in hubs}, dict.fromkeys(highest, 0)
    for subject, group in sorted(groups.items(), key=lambda pair: len(pair[1])):
        own = [it for it in group if it in runs]
        if len(own) <= _LARGEST_GROUP:
            distinct = {runs[it][0]: runs[it] for it in own}
            joined = [it for run in distinct.values() for it in run]
            runs.update(dict.fromkeys(joined, joined))
            here = depth[story.map_of.get(subject, subject)]
            rank.update(dict.fromkeys(joined, max([here, *map(rank.__getitem__, own)])))
    heads = sorted(dict.fromkeys(run[0] for run in runs.values()), key=rank.__getitem__)
    return [*hubs, *(it for head in heads for it in runs[head])]


def _by_thing(story: Story, highest: dict[Variable, int]) -> dict[str, list[Variable]]:
    """What each thing, or the arrival on each map, tests or changes."""
    groups: dict[str, list[script.Test | script.Change]] = {}
    for thing in story.things.values():
        beaten = script.Change(Variable("beaten", thing.id))
        groups[thing.id] = [beaten, *story.needs(thing), *script.own_changes(thing)]
    for occasion, _rule, path in story.paths():
        tests = (test for branch in path for test in branch.tests)
        groups.setdefault(occasion.subject, []).extend([*tests, *path[-1].changes])
    return {
        subject: list(dict.fromkeys(it.variable for it in parts if it.variable in highest))
        for subject, parts in groups.items()
    }
