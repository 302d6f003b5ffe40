"""The order of maps and of variables. It changes no verdict, only how long the search takes."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import NamedTuple

from game.dungeon.rules.adventure import things
from game.dungeon.rules.campaigns import script
from game.dungeon.rules.campaigns.script import Variable
from game.dungeon.rules.campaigns.story import Story

_MOST_TOUCHES = 8
_LARGEST_RUN = 12


class _Deed(NamedTuple):
    subject: str
    tests: tuple[script.Test, ...]
    changed: tuple[Variable, ...]
    leads_to: str = ""


class Ordering:
    """It skims the story as if nothing that a hero gains could be lost or stand in its way."""

    def __init__(self, story: Story) -> None:
        self._story = story
        self._deeds = {slug: list[_Deed]() for slug in story.campaign.maps}
        for slug, deed in _deeds(story):
            self._deeds[slug].append(deed)
        self._maps = {story.campaign.start: 0}
        """Numbered in the order in which they are come to."""
        self._gained: dict[Variable, tuple[int, int]] = {}
        """Each with the farthest map that it needs, and its own number."""
        self._skim()

    def tours(self) -> list[list[str]]:
        """One for each branch of maps: from the start, by way of its portals, and back again."""
        maps, start, visits = self._story.campaign.maps, self._story.campaign.start, list[str]()

        def visit(slug: str) -> None:
            visits.append(slug)
            beyond = (it.leads_to for it in self._deeds[slug] if it.leads_to)
            for other in sorted(beyond, key=lambda it: self._maps.get(it, len(maps))):
                if other not in visits:
                    visit(other)
                    visits.append(slug)

        visit(start)
        ends = [number for number, slug in enumerate(visits) if slug == start]
        return [visits[first : last + 1] for first, last in pairwise(ends)] or [visits]

    def variables(self, followed: Collection[Variable]) -> list[Variable]:
        """A diagram stays small if variables that depend on each other are close.

        So they stand in the order of the story, but those of one short quest stand together, where
        it ends. One that many things touch ties nothing together.
        """
        deeds = [it for own in self._deeds.values() for it in own]
        groups = [
            (it.subject, [each for each in dict.fromkeys(_touched(it)) if each in followed])
            for it in deeds
            if any(each in followed for each in it.changed)
        ]
        touches = Counter(each for _, each in {(by, each) for by, own in groups for each in own})
        fixed = self._main_line(deeds) | {it for it in followed if touches[it] > _MOST_TOUCHES}
        runs = {it: [it] for it in followed}
        for _subject, group in sorted(groups, key=lambda it: len(it[1])):
            distinct = {runs[it][0]: runs[it] for it in group if it not in fixed}
            if len(joined := [it for run in distinct.values() for it in run]) <= _LARGEST_RUN:
                runs.update(dict.fromkeys(joined, joined))

        def rank(it: Variable) -> tuple[int, int]:
            return self._gained.get(it, (0, 0))

        return sorted(followed, key=lambda it: (max(map(rank, runs[it])), rank(it)))

    @staticmethod
    def _main_line(deeds: list[_Deed]) -> set[Variable]:
        """What portals wait for, what that waits for in turn, and what comes with any of it."""
        found = {test.variable for it in deeds if it.leads_to for test in it.tests}
        for _ in range(2):
            giving = [it for it in deeds if found.intersection(it.changed)]
            found |= {test.variable for it in giving for test in it.tests if test.wanted}
        return found.union(*(it.changed for it in giving))

    def _skim(self) -> None:
        """It stays on the newest map for as long as there is something to do there."""
        left = {slug: list(own) for slug, own in self._deeds.items()}
        while slug := next(
            (it for it in reversed(self._maps) if any(map(self._can, left[it]))), ""
        ):
            for deed in list(left[slug]):
                if self._can(deed):
                    left[slug].remove(deed)
                    needs = (self._gained.get(it.variable) for it in deed.tests if it.wanted)
                    farthest = max([self._maps[slug], *(it[0] for it in needs if it)])
                    for variable in deed.changed:
                        self._gained.setdefault(variable, (farthest, len(self._gained)))
                    if deed.leads_to:
                        self._maps.setdefault(deed.leads_to, len(self._maps))

    def _can(self, deed: _Deed) -> bool:
        needed = (it.variable for it in deed.tests if it.wanted)
        return all(it in self._gained or it.kind in ("gold", "level", "item") for it in needed)


def _touched(deed: _Deed) -> Iterator[Variable]:
    yield from (it.variable for it in deed.tests)
    yield from deed.changed


def _deeds(story: Story) -> Iterator[tuple[str, _Deed]]:
    """Each after its map."""
    for slug, thing in story.campaign.placed():
        changed = tuple(it.variable for it in script.own_changes(thing))
        if isinstance(thing, things.Foe):
            changed = (Variable("beaten", thing.id),)
        if isinstance(thing, things.Portal) and thing.to in story.campaign.maps:
            yield slug, _Deed(thing.id, story.needs(thing), (), thing.to)
        elif changed and not (isinstance(thing, things.Door) and not story.opens_by_hand(thing)):
            yield slug, _Deed(thing.id, story.needs(thing), changed)
    for occasion, _rule, path in story.paths():
        tests = [test for branch in path for test in branch.tests]
        if occasion.verb == "kill":
            tests.append(script.Test(Variable("beaten", occasion.subject)))
        elif occasion.verb == "use":
            tests += script.presence(story.things[occasion.subject])
        if changed := tuple(it.variable for it in path[-1].changes):
            yield story.place_of(occasion), _Deed(occasion.subject, tuple(tests), changed)
