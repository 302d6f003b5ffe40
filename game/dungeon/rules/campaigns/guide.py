"""What a hero's page shows of a campaign: the journal, where to go next, and who has news."""

from collections.abc import Container, Iterable, Iterator
from hashlib import blake2b
from itertools import islice

from msgspec import UNSET

from game.dungeon.rules.adventure import shapes, things
from game.dungeon.rules.adventure.grid import distance
from game.dungeon.rules.campaigns import script
from game.dungeon.rules.campaigns.script import Branch, Occasion, Read, Rule, Test, Variable
from game.dungeon.rules.campaigns.story import Story

_MOST_LEADS = 8


def keys(story: Story, read: Read) -> list[str]:
    return [slug for slug in story.campaign.keys if read(Variable("key", slug))]


def quest_items(story: Story, read: Read) -> list[shapes.QuestItem]:
    return [
        shapes.QuestItem(slug, item.name, item.picture, count)
        for slug, item in story.campaign.quest_items.items()
        if (count := read(Variable("quest_item", slug)))
    ]


def quests(
    story: Story, read: Read, here: str | None = None, secrets: Container[str] = ()
) -> list[shapes.Quest]:
    """Those that have begun. Steps beyond the next are a secret.

    `here` is the hero's map, and `secrets` are the things on it that pages are not sent.
    """
    found = []
    for slug, quest in story.campaign.quests.items():
        if (step := story.step_of(slug, read)) is None:
            continue
        texts, done = [it.text for it in quest.steps[: step + 1]], step == len(quest.steps)
        found.append(shown := shapes.Quest(slug, step, done, quest.name, texts))
        shown.main = quest.main or UNSET
        if not done:
            test, at = story.steps[slug][step], quest.steps[step].at
            counted = test.wanted and test.at_least > 1
            shown.count = (read(test.variable), test.at_least) if counted else UNSET
            leads = [Occasion("use", at)] if at else islice(_leads(story, test, read), _MOST_LEADS)
            shown.targets = _on_this_map(story, leads, here, read, secrets) if here else []
    return found


def marks(story: Story, read: Read, here: str) -> dict[str, shapes.Mark]:
    found: dict[str, shapes.Mark] = {}
    for person in story.campaign.maps[here].things:
        if not (isinstance(person, things.Person) and script.hold(script.presence(person), read)):
            continue
        if rule := script.first_rule(story.rules.get(Occasion("use", person.id), ()), read):
            if advances(story, rule, read):
                found[person.id] = "quest"
            elif (speech := heard(rule)) and not read(speech):
                found[person.id] = "news"
    return found


def heard(rule: Rule) -> Variable | None:
    """Set once a hero has heard the rule's first words. A reworded speech is new again."""
    root = rule.root
    words = "\n".join(it.value for it in (*root.lines, root.question) if it)
    return Variable("heard", blake2b(words.encode(), digest_size=4).hexdigest()) if words else None


def advances(story: Story, rule: Rule, read: Read) -> bool:
    """Whether it can add to the hero's progress something that the campaign asks for."""

    def adds(change: script.Change) -> bool:
        variable = change.variable
        wanted = 1 if variable == script.ENDED else story.highest_tested.get(variable, 0)
        kept = variable.kind in ("flag", "key", "quest_item", "item", "ended", "called")
        return kept and read(variable) < min(wanted, change.after(read(variable)))

    return any(map(adds, _possible_changes(rule, read)))


def is_still_needed(story: Story, rule: Rule, read: Read) -> bool:
    """Whether it can advance the hero, open a door that is shut, or clear a flag that is set."""

    def clears_the_way(change: script.Change) -> bool:
        if change.variable.kind == "open":
            return not read(change.variable)
        return change.variable.kind == "flag" and not change.amount and bool(read(change.variable))

    return advances(story, rule, read) or any(map(clears_the_way, _possible_changes(rule, read)))


def _possible_changes(rule: Rule, read: Read) -> Iterator[script.Change]:
    open_paths = (path for path in rule.root.leaves() if not any(_unmet(path, read)))
    return (change for path in open_paths for change in path[-1].changes)


def _unmet(path: tuple[Branch, ...], read: Read) -> Iterator[Test]:
    return (it for branch in path for it in branch.tests if not it.passes(read(it.variable)))


def _awaited(story: Story, occasion: Occasion, read: Read) -> Iterator[Test]:
    """What its thing is not there without."""
    if occasion.verb != "arrive":
        thing = story.things[occasion.subject]
        tests = story.needs(thing) if isinstance(thing, things.Foe) else script.presence(thing)
        yield from (it for it in tests if not it.passes(read(it.variable)))


def _leads(story: Story, goal: Test, read: Read) -> Iterator[Occasion]:
    """What would bring the goal nearer now. Failing that, what the triggers for it wait for."""
    goals, seen = [goal], {goal}
    while goals:
        found, waited_for = list[Occasion](), list[Test]()
        for test in goals:
            found += _sources(story, test, read)
            if test.variable.kind == "beaten":
                fight = Occasion("kill", test.variable.name)
                waited_for += (unmet := list(_awaited(story, fight, read)))
                found += [] if unmet else [fight]
            for occasion, rule, path in story.changers.get(test.variable, ()):
                if not _helps(path[-1], test, read):
                    continue
                if unmet := [*_unmet(path, read), *_awaited(story, occasion, read)]:
                    waited_for += unmet if all(it.wanted for it in unmet) else []
                elif script.first_rule(story.rules[occasion], read) is rule:
                    found.append(occasion)
        if found:
            yield from dict.fromkeys(found)
            return
        goals = [it for it in dict.fromkeys(waited_for) if it not in seen]
        seen.update(goals)


def _sources(story: Story, test: Test, read: Read) -> Iterator[Occasion]:
    """The things that need no trigger to change the test's variable."""
    if test.variable.kind in ("key", "pulled"):
        for thing in story.things.values():
            changes = script.own_changes(thing)
            if any(it.variable == test.variable for it in changes):
                yield Occasion("use", thing.id)


def _helps(leaf: Branch, test: Test, read: Read) -> bool:
    before = after = read(test.variable)
    for change in leaf.changes:
        if change.variable == test.variable:
            after = change.after(after, most=10**15)
    return after > before if test.wanted else after < before


def _in_sight(story: Story, key: str, secrets: Container[str]) -> str:
    """A page cannot point at a thing that it is not sent, so the nearest other one stands in."""
    if key not in secrets:
        return key
    goal = story.things[key]
    others = story.campaign.maps[story.map_of[key]].things
    plain = (it for it in others if not (it.id in secrets or it.comes_and_goes))
    return min(plain, key=lambda it: distance(it.tile, goal.tile), default=goal).id


def _on_this_map(
    story: Story, leads: Iterable[Occasion], here: str, read: Read, secrets: Container[str]
) -> list[str]:
    """The leads' own things, or else the portal that starts the way to the nearest of them."""
    by_map: dict[str, list[Occasion]] = {}
    for lead in leads:
        by_map.setdefault(story.place_of(lead), []).append(lead)
    if own := [it.subject for it in by_map.get(here, ()) if it.verb != "arrive"]:
        return [_in_sight(story, key, secrets) for key in own]
    first_portals, maps = {here: ""}, [here]
    for slug in maps:
        if slug in by_map and slug != here:
            return [first_portals[slug]]
        for it in story.campaign.maps[slug].things:
            if not (isinstance(it, things.Portal) and it.to in story.campaign.maps):
                continue
            if it.to not in first_portals and script.hold(script.presence(it), read):
                first_portals[it.to] = first_portals[slug] or it.id
                maps.append(it.to)
    return []
