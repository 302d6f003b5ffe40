"""The questions that can be asked of a campaign, each answered for every way of playing it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property

from game.dungeon.rules.campaigns import script
from game.dungeon.rules.campaigns.checker.moves import Model, Move
from game.dungeon.rules.campaigns.checker.places import Place
from game.dungeon.rules.campaigns.checker.search import Budget, Forward, Spread, able_to_reach
from game.dungeon.rules.campaigns.checker.sets import States, TooLarge
from game.dungeon.rules.campaigns.findings import Deed
from game.dungeon.rules.campaigns.references import Site
from game.dungeon.rules.campaigns.script import Test, Variable
from game.dungeon.rules.campaigns.story import Story, begins

MOST_WORK = 400_000_000
"""In nodes of the diagrams, added up over all steps of the search."""
_WORK_FOR_SHORTEST = 10_000_000


class Proof:
    """Any of its answers may raise `TooLarge`, or the library's `DDMemoryError`."""

    def __init__(self, story: Story, site: Site, most_work: int = MOST_WORK) -> None:
        self.story, self._site, self.budget = story, site, Budget(most_work)
        self.model = Model(story, site)
        self.ended = self.model.passing([Test(script.ENDED)])
        self._forward = Forward(self.model, self.budget)
        self._forward.spread(luck=False)
        self.sure: Spread = dict(self._forward.reached)
        """What a new hero can make sure of coming to."""
        self._somewhere = self.model.space.some(self.sure.values())

    @cached_property
    def possible(self) -> Spread:
        """What a hero may come to, by luck or by going back to the start too."""
        self._forward.spread(luck=True)
        return dict(self._forward.reached)

    def can_be(self, states: States) -> bool:
        return (self._somewhere & states).satisfiable()

    def may_end(self) -> bool:
        """Whether any play at all reaches the ending, in realms that are kept too."""
        model = Model(self.story, self._site, keep_realms=True)
        (forward := Forward(model, self.budget)).spread(luck=True)
        ended = model.passing([Test(script.ENDED)])
        return any((it & ended).satisfiable() for it in forward.reached.values())

    def at_step(self, quest: str, step: int) -> States:
        """Those who have begun the quest, and done all its steps before this one."""
        model, story = self.model, self.story
        done = story.steps_done(quest, [model.passing([it]) for it in story.steps[quest]])
        return model.passing([begins(story.campaign.quests[quest])]) & model.space.every(
            done[:step]
        )

    def dead_ends(self, goal: States) -> Iterator[tuple[Move, States]]:
        """Each move after which the goal is out of reach, with the states in which it is made."""
        able, none = self._able(goal), self.model.space.none
        lost = {at: it & ~able.get(at, none) for at, it in self.possible.items()}
        for move in self.model.moves:
            if move.source in able and lost.get(move.target, none).satisfiable():
                before = able[move.source] & move.effect.before(lost[move.target], move.guard)
                if before.satisfiable():
                    yield move, before

    def ways_to(self, goals: Sequence[tuple[Place, States]]) -> list[tuple[list[Move], bool]]:
        """For each goal a way, and whether none is shorter. Each goal has to be possible."""

        def enough(reached: Spread) -> bool:
            return all(at in reached and (reached[at] & it).satisfiable() for at, it in goals)

        none = self.model.space.none
        luck = not all((self.sure.get(at, none) & it).satisfiable() for at, it in goals)
        stepwise = Forward(self.model, Budget(_WORK_FOR_SHORTEST))
        with suppress(TooLarge):
            stepwise.spread_by_steps(enough, luck)
        ways = []
        for place, states in goals:
            shortest = stepwise.way_to(place, states)
            way = shortest or self._forward.way_to(place, states)
            assert way
            ways.append((way[0], shortest is not None))
        return ways

    def first_in(self, states: States) -> tuple[list[Move], dict[Variable, int]] | None:
        """A sure way to one of these states, and the variables at its end."""
        standing = (
            at for at, it in self.sure.items() if not at.during and (it & states).satisfiable()
        )
        found = (self._forward.way_to(at, self.sure[at] & states) for at in standing)
        if not (way := min(filter(None, found), key=lambda it: len(it[0]), default=None)):
            return None
        reached = self.model.new_hero
        for move in way[0]:
            reached = move.effect.after(reached, move.guard)
        return way[0], self.model.space.values_in(reached)

    def stranded(self, heroes: Sequence[Mapping[Variable, int]]) -> list[int]:
        """Which of these heroes could not be sure of the ending, if they went to the start."""
        space, start = self.model.space, self.model.start
        able = self._able(self.ended).get(start, space.none)
        states = {number: space.only(hero) for number, hero in enumerate(heroes)}
        unknown = {number: it for number, it in states.items() if not (it & able).satisfiable()}
        if unknown:
            forward = Forward(self.model, self.budget)
            forward.begin(space.some(unknown.values()))
            forward.spread(luck=False)
            able = able_to_reach(self.model, self.ended, forward.reached, self.budget).get(
                start, able
            )
        return [number for number, it in unknown.items() if not (it & able).satisfiable()]

    def _able(self, goal: States) -> Spread:
        if goal not in self._known:
            self._known[goal] = able_to_reach(self.model, goal, self.possible, self.budget)
        return self._known[goal]

    @cached_property
    def _known(self) -> dict[States, Spread]:
        return {}


def deeds(way: Sequence[Move]) -> tuple[Deed, ...]:
    """A trigger's answers and gold go with the deed that set it off."""
    found: list[Deed] = []
    for deed in (move.deed for move in way):
        if deed.verb != "answer":
            found.append(deed)
        elif not found:
            found.append(deed)  # The start's own trigger.
        elif deed.trigger is not None or deed.gold is not None:
            found[-1] = found[-1]._replace(
                answers=deed.answers, gold=deed.gold, trigger=deed.trigger
            )
    return tuple(found)
