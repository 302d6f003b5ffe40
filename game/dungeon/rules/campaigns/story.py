"""A campaign, made ready to be played or checked."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b
from typing import Any, TypeVar

import msgspec

from game.dungeon.rules.adventure.things import AnyThing, Chest, Door, Foe
from game.dungeon.rules.campaigns import script
from game.dungeon.rules.campaigns.document import Campaign, Quest
from game.dungeon.rules.campaigns.script import Branch, Occasion, Rule, Test, Variable
from game.dungeon.rules.campaigns.triggers import HIGHEST_COUNT, Trigger

T = TypeVar("T")
_LONGEST_SLUG = 50
_CAN_LAPSE = "quest_item", "item", "gold", *script.OF_THE_REALM


@dataclass(frozen=True)
class Story:
    campaign: Campaign
    stored_as: Mapping[str, str] = field(default_factory=dict)
    """By `KIND:NAME`: the first name of what has been renamed, under which it is still stored."""

    @property
    def slug(self) -> str:
        return self.campaign.slug

    @cached_property
    def edition(self) -> str:
        return blake2b(
            msgspec.json.encode([self.campaign, self.stored_as]), digest_size=8
        ).hexdigest()

    def stored(self, variable: Variable) -> str:
        """Its key in a hero's progress."""
        kind = "thing" if variable.kind in ("opened", "paid") else variable.kind
        return f"{variable.kind}:{self.stored_as.get(f'{kind}:{variable.name}', variable.name)}"

    def on_site(self, table: str, slug: str) -> str:
        """The slug by which the site knows one of the campaign's own, or else `slug` itself.

        No slug of the site's has a dot, so the two never meet.
        """
        if slug not in getattr(self.campaign, table, ()):
            return slug
        whole = f"{self.slug}.{self.stored_as.get(f'{table}:{slug}', slug)}"
        if len(whole) <= _LONGEST_SLUG:
            return whole
        return f"{whole[: _LONGEST_SLUG - 13]}.{blake2b(whole.encode(), digest_size=6).hexdigest()}"

    @property
    def start(self) -> str:
        """Its slug on the site."""
        return self.on_site("maps", self.campaign.start)

    @cached_property
    def own_maps(self) -> dict[str, str]:
        """Each map's slug in the campaign, by its slug on the site."""
        return {self.on_site("maps", slug): slug for slug in self.campaign.maps}

    @cached_property
    def things(self) -> dict[str, AnyThing]:
        return {thing.id: thing for _map, thing in self.campaign.placed()}

    @cached_property
    def map_of(self) -> dict[str, str]:
        """By a thing's id."""
        return {thing.id: slug for slug, thing in self.campaign.placed()}

    def item(self, slug: str) -> Variable:
        return Variable("quest_item" if slug in self.campaign.quest_items else "item", slug)

    def most(self, variable: Variable) -> int:
        if variable.kind == "quest_item":
            return self.campaign.quest_items[variable.name].most
        return HIGHEST_COUNT

    def occasion(self, trigger: Trigger) -> Occasion:
        subject = trigger.when.value
        if trigger.when.enter:
            return Occasion("enter" if subject in self.things else "arrive", subject)
        return Occasion("kill" if trigger.when.kill else "use", subject)

    def place_of(self, occasion: Occasion) -> str:
        """Its map."""
        return occasion.subject if occasion.verb == "arrive" else self.map_of[occasion.subject]

    def whereabouts(self, occasion: Occasion) -> dict[str, Any]:
        """As a `Finding` gives its place."""
        thing = "" if occasion.verb == "arrive" else occasion.subject
        return {"map": self.place_of(occasion), "thing": thing}

    @cached_property
    def rules(self) -> dict[Occasion, list[Rule]]:
        found: dict[Occasion, list[Rule]] = {}
        for number, trigger in enumerate(self.campaign.triggers):
            occasion = self.occasion(trigger)
            chest = occasion.verb == "use" and isinstance(self.things.get(occasion.subject), Chest)
            rule = script.rule_of(number, trigger, self.item, occasion.subject if chest else None)
            found.setdefault(occasion, []).append(rule)
        return found

    def paths(self) -> Iterator[tuple[Occasion, Rule, tuple[Branch, ...]]]:
        """Every way in which a trigger can run to its end."""
        for occasion, rules in self.rules.items():
            yield from ((occasion, it, path) for it in rules for path in it.root.leaves())

    @cached_property
    def changers(self) -> dict[Variable, list[tuple[Occasion, Rule, tuple[Branch, ...]]]]:
        """The paths that change each variable."""
        found: dict[Variable, list[tuple[Occasion, Rule, tuple[Branch, ...]]]] = {}
        for occasion, rule, path in self.paths():
            for variable in dict.fromkeys(change.variable for change in path[-1].changes):
                found.setdefault(variable, []).append((occasion, rule, path))
        return found

    @cached_property
    def highest_tested(self) -> dict[Variable, int]:
        """Beyond this value of a variable, nothing can tell the difference."""
        return {it.variable: it.at_least for it in sorted(self._tests, key=lambda it: it.at_least)}

    @cached_property
    def levels_tested(self) -> list[int]:
        return sorted({it.at_least for it in self._tests if it.variable == script.LEVEL})

    @cached_property
    def _tests(self) -> list[Test]:
        paths = (path for _occasion, _rule, path in self.paths())
        tests = [test for path in paths for branch in path for test in branch.tests]
        tests += (test for thing in self.things.values() for test in self.needs(thing))
        tests += (test for steps in self.steps.values() for test in steps)
        tests += (begins(quest) for quest in self.campaign.quests.values())
        return tests

    def needs(self, thing: AnyThing) -> tuple[Test, ...]:
        """A monster or a pack that some trigger calls or dismisses also waits to be called."""
        called = Variable("called", thing.id)
        waits = isinstance(thing, Foe) and called in self.changers
        return (*script.needs(thing), Test(called)) if waits else script.needs(thing)

    def opens_by_hand(self, door: Door) -> bool:
        return bool(door.key) or Variable("open", door.id) not in self.changers

    @cached_property
    def steps(self) -> dict[str, list[Test]]:
        """By quest."""
        return {
            slug: [script.test_of(step.done, self.item) for step in quest.steps]
            for slug, quest in self.campaign.quests.items()
        }

    def steps_done(self, quest: str, passed: Sequence[T]) -> list[T]:
        """Whether each step is done, given whether its test passes: as truth values, or as sets.

        A step whose condition can lapse, as when its item is handed in, is done once the next is.
        """
        done = list(passed)
        for number in reversed(range(len(done) - 1)):
            test = self.steps[quest][number]
            if test.variable.kind in _CAN_LAPSE or not test.wanted or self._cleared(test.variable):
                done[number] = done[number] | done[number + 1]  # type: ignore[operator]
        return done

    def step_of(self, quest: str, read: script.Read) -> int | None:
        """The first that is not done, which is one past the last at the end. None until begun."""
        if not script.hold([begins(self.campaign.quests[quest])], read):
            return None
        done = self.steps_done(quest, [it.passes(read(it.variable)) for it in self.steps[quest]])
        return [*done, False].index(False)

    def _cleared(self, variable: Variable) -> bool:
        cleared = script.Change(variable, "set", 0)
        return any(cleared in path[-1].changes for *_, path in self.changers.get(variable, ()))


def begins(quest: Quest) -> Test:
    return Test(Variable("flag", quest.begins))
