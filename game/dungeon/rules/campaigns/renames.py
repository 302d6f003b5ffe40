"""Keeping heroes' progress when a new version of a campaign calls something by another name.

Progress stays under the first name for good, so no hero's row has to be rewritten. A name that has
gone is taken to have become a new one if more than half of their uses are the same.
"""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from itertools import count
from typing import NamedTuple

from game.dungeon.rules.adventure import things
from game.dungeon.rules.campaigns import script
from game.dungeon.rules.campaigns.story import Story, begins
from game.dungeon.rules.campaigns.triggers import Action, Condition

_ALIKE = 0.5
_Uses = defaultdict[tuple[str, str], set[Hashable]]
"""By kind and name."""


class Rename(NamedTuple):
    kind: str
    old: str
    new: str


def carry_over(old: Story, new: Story) -> tuple[Story, list[Rename]]:
    """`new` with the names under which it is stored, and the renames that were found."""
    renames = _match(_uses_of_places(old), _uses_of_places(new))
    same = {it.old: it.new for it in renames}
    renames += _match(_uses_of_variables(old, same), _uses_of_variables(new, {}))
    stored_as = dict(old.stored_as)
    for kind, was, now in renames:
        stored_as[f"{kind}:{now}"] = stored_as.pop(f"{kind}:{was}", was)
    stored_as = {key: name for key, name in stored_as.items() if key.partition(":")[2] != name}
    taken = {(key.partition(":")[0], name) for key, name in stored_as.items()}
    for kind, name in [*_uses_of_places(new), *_uses_of_variables(new, {})]:
        if f"{kind}:{name}" not in stored_as and (kind, name) in taken:
            free = next(it for n in count(2) if (kind, it := f"{name}~{n}") not in taken)
            stored_as[f"{kind}:{name}"] = free
    return Story(new.campaign, stored_as), renames


def _match(old: _Uses, new: _Uses) -> list[Rename]:
    come = defaultdict(list)
    for key in (it for it in new if it not in old):
        for use in new[key]:
            come[key[0], use].append(key)
    pairs = {
        (2 * len(old[was] & new[now]) / (len(old[was]) + len(new[now])), was, now)
        for was in old
        if was not in new
        for use in old[was]
        for now in come[was[0], use]
    }
    renames, matched = [], set[tuple[str, str]]()
    for alike, was, now in sorted(pairs, reverse=True):
        if alike > _ALIKE and not {was, now} & matched:
            matched |= {was, now}
            renames.append(Rename(was[0], was[1], now[1]))
    return renames


def _uses_of_places(story: Story) -> _Uses:
    """Of maps, things, items and affixes."""
    uses: _Uses = defaultdict(set)
    for slug, it in story.campaign.maps.items():
        uses["maps", slug] |= {it.name, it.rows, frozenset(thing.tile for thing in it.things)}
        for thing in it.things:
            uses["thing", thing.id] |= {
                (type(thing), thing.tile, at) for at in (slug, it.name, it.rows)
            }
    for slug, item in story.campaign.items.items():
        uses["items", slug].add((item.kind, item.name))
    for slug, affix in story.campaign.affixes.items():
        uses["affixes", slug].add((affix.gives, affix.name))
    return uses


def _uses_of_variables(story: Story, same: Mapping[str, str]) -> _Uses:
    """Of flags, keys and quest items. `same` has the new ids of things and maps."""
    uses: _Uses = defaultdict(set)
    campaign = story.campaign

    def note(variable: script.Variable, *use: Hashable) -> None:
        if variable.kind in ("flag", "key", "quest_item"):
            uses[variable].add(use)

    for trigger in campaign.triggers:
        subject = same.get(trigger.when.value, trigger.when.value)
        words = next((it.say or it.ask for it in trigger.then if it.say or it.ask), "")
        for path, part in trigger.parts():
            if isinstance(part, Condition):
                variable = script.test_of(part, story.item).variable
            elif isinstance(part, Action) and (change := script.change_of(part, story.item)):
                variable = change.variable
            else:
                continue
            note(variable, subject, part.word)
            note(variable, subject, part.word, path, words)
    for slug, quest in campaign.quests.items():
        note(begins(quest).variable, "begins", quest.name)
        for step, test in zip(quest.steps, story.steps[slug], strict=True):
            note(test.variable, "step", step.text)
    for thing in story.things.values():
        if isinstance(thing, things.Door | things.Chest) and thing.key:
            note(script.Variable("key", thing.key), same.get(thing.id, thing.id))
        for test in script.presence(thing):
            note(test.variable, same.get(thing.id, thing.id), test.wanted)
    for slug, name in campaign.keys.items():
        note(script.Variable("key", slug), "name", name)
    for slug, item in campaign.quest_items.items():
        note(script.Variable("quest_item", slug), "name", item.name)
    return uses
