"""What can be told without playing: something is asked for, and nothing gives it."""

from collections.abc import Iterator
from typing import Any

from game.core.words import gettext_noop as _
from game.dungeon.rules.campaigns import script
from game.dungeon.rules.campaigns.findings import Finding, nearest
from game.dungeon.rules.campaigns.script import Branch, Test, Variable
from game.dungeon.rules.campaigns.story import Story, begins

_NOTHING_GIVES = {
    "flag": _("Nothing sets the flag “%(name)s”."),
    "key": _("Nothing gives the key “%(name)s”."),
    "quest_item": _("Nothing gives the quest item “%(name)s”."),
}
_LEVELS_TO_SPARE = 3


def find(story: Story) -> Iterator[Finding]:
    changes = [it for *_rest, path in story.paths() for it in path[-1].changes]
    changes += (it for thing in story.things.values() for it in script.own_changes(thing))
    given = {it.variable for it in changes if it.amount > 0}
    if script.ENDED not in given:
        yield Finding("no_ending", _("The campaign has no ending: no trigger ends it."))
    told: set[Variable] = set()
    for test, place in sorted(_tests(story), key=lambda it: not it[0].wanted):
        kind, name = variable = test.variable
        if kind in _NOTHING_GIVES and variable not in given and variable not in told:
            told.add(variable)
            near = nearest(name, (it.name for it in given if it.kind == kind))
            place |= {"flag": name} if kind == "flag" else {}
            template = _NOTHING_GIVES[kind]
            yield Finding(
                "never_given", template, {"name": name}, test.wanted, nearest=near, **place
            )
    yield from _endless_rewards(story)
    highest = max(it.levels[1] for it in story.campaign.maps.values())
    if (level := max(story.levels_tested, default=0)) > highest + _LEVELS_TO_SPARE:
        template = _("It asks for level %(level)s, but its maps only go up to level %(highest)s.")
        yield Finding("high_level", template, {"level": level, "highest": highest}, fault=False)


def _endless_rewards(story: Story) -> Iterator[Finding]:
    """A monster has to be fought again, so its trigger may pay again."""
    paying = {rule.number: at for at, rule, path in story.paths() if _pays_again(path)}
    for number, occasion in paying.items():
        if occasion.verb != "kill":
            template = _("“%(id)s” pays again every time. Have its trigger set a flag and test it.")
            params, place = {"id": occasion.subject}, story.whereabouts(occasion)
            yield Finding("pays_again", template, params, fault=False, trigger=number, **place)


def _pays_again(path: tuple[Branch, ...]) -> bool:
    leaf, tested = path[-1], {test.variable for branch in path for test in branch.tests}
    pays = leaf.experience or any(it.variable.kind in ("gold", "item") for it in leaf.changes)
    # Any change of progress may let an earlier trigger come first, and so counts as a guard.
    guarded = (
        it.variable in tested or it.variable.kind not in ("gold", "item", "open", "called")
        for it in leaf.changes
    )
    return bool(pays) and not any(guarded)


def _tests(story: Story) -> Iterator[tuple[Test, dict[str, Any]]]:
    for thing in story.things.values():
        place = {"map": story.map_of[thing.id], "thing": thing.id}
        yield from ((test, dict(place)) for test in script.needs(thing))
    for occasion, rule, path in story.paths():
        about = story.whereabouts(occasion) | {"trigger": rule.number}
        yield from ((test, dict(about)) for branch in path for test in branch.tests)
    for slug, quest in story.campaign.quests.items():
        yield from ((test, {"quest": slug}) for test in (begins(quest), *story.steps[slug]))
