"""The questions that can be asked of a campaign, each answered for every way of playing it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property

from game.dungeon.rules.campaigns import script
from game.dungeon.rules.campaigns.checker.moves import Model, Move
from game.dungeon.rules.campaigns.checker.places import Place
from game.dungeon.rules.campaigns.checker.search import Budget, Search, Spread
from game.dungeon.rules.campaigns.checker.sets import States, TooLarge
from game.dungeon.rules.campaigns.checker.ways import Ways
from game.dungeon.rules.campaigns.references import Site
from game.dungeon.rules.campaigns.script import Change, Test, Variable
from game.dungeon.rules.campaigns.story import Story, begins

MOST_WORK = 750_000_000
"""See `Budget`."""
_WORK_FOR_KEPT_REALMS = 25_000_000
_WORK_FOR_SHORTEST = 6_000_000
"""For all the ways of one proof together."""


class Proof:
    """Any of its answers may raise `TooLarge`, or the library's `DDMemoryError`."""

    def __init__(self, story: Story, site: Site, most_work: int = MOST_WORK) -> None:
        self.story, self._site, self._budget = story, site, Budget(most_work)
        self.model = model = Model(story, site)
        self.ended = model.passing([Test(script.ENDED)])
        self._search = Search(model, self._budget)
        self.sure = self._search.spread({model.start: model.new_hero})
        """What a new hero can make sure of coming to."""
        self._sure_ways = Ways(model, self.sure, list(self._search.crossings), luck=False)
        self._somewhere = model.space.some(self.sure.values())
        self._for_shortest = Budget(_WORK_FOR_SHORTEST)
        self._able: dict[States, Spread] = {}

    @cached_property
    def possible(self) -> Spread:
        """What a hero may come to, by luck or by going back to the start too."""
        return self._search.spread({}, luck=True)

    def can_be(self, states: States) -> bool:
        return (self._somewhere & states).satisfiable()

    def may_end(self) -> bool | None:
        """Whether any play at all ends it, in kept realms too. None if it cannot tell."""
        with suppress(TooLarge):
            model = Model(self.story, self._site, keep_realms=True)
            search = Search(model, Budget(_WORK_FOR_KEPT_REALMS))
            found = search.spread({model.start: model.new_hero}, luck=True)
            return bool(_within(found, model.passing([Test(script.ENDED)])))
        return None

    def at_step(self, quest: str, step: int) -> States:
        """Those who have begun the quest, and done all its steps before this one."""
        model, story = self.model, self.story
        done = story.steps_done(quest, [model.passing([it]) for it in story.steps[quest]])
        return model.passing([begins(story.campaign.quests[quest])]) & model.space.every(
            done[:step]
        )

    def dead_ends(self, goal: States) -> Iterator[tuple[Move, States]]:
        """Each move after which the goal is out of reach, with the states in which it is made."""
        able, none = self._able_to_reach(goal), self.model.space.none
        lost = {at: it & ~able.get(at, none) for at, it in self.possible.items()}
        for move in self.model.moves:
            if move.source in able and lost.get(move.target, none).satisfiable():
                before = able[move.source] & move.effect.before(lost[move.target], move.guard)
                if before.satisfiable():
                    yield move, before

    def in_the_way(self, place: Place, lost: States) -> Iterator[Variable]:
        """Each variable without which one of these lost heroes could still reach the ending."""
        space = self.model.space
        able, hero = self._able_to_reach(self.ended).get(place, space.none), space.least(lost)
        for variable in space.highest:
            without = space.effect([Change(variable, "set", 0)]).after(hero, space.all)
            if (without & able).satisfiable():
                yield variable

    def always_can_have(self, item: Variable) -> bool:
        """As many as anything asks for."""
        enough = self.model.passing([Test(item, self.story.highest_tested[item])])
        return self._able_to_reach(enough) == self.possible

    def way_to(self, goal: Spread) -> tuple[list[Move], bool]:
        """A way to one of these possible states, and whether none is shorter."""
        ways = self._sure_ways
        if sure := {
            at: it
            for at in goal
            if at in self.sure and (it := goal[at] & self.sure[at]).satisfiable()
        }:
            goal = sure
        else:
            ways = Ways(self.model, self.possible, self._search.crossings, luck=True)
        with suppress(TooLarge):
            return ways.shortest(goal, self._for_shortest), True
        return ways.some(goal, self._budget), False

    def short_way_to_end(self) -> list[Move]:
        """Empty if there is none, or if the campaign is too large to find the shortest."""
        goal = {at: it for at, it in _within(self.sure, self.ended).items() if not at.during}
        with suppress(TooLarge):
            return self._sure_ways.shortest(goal, Budget(_WORK_FOR_SHORTEST // 3)) if goal else []
        return []

    def first_in(self, states: States) -> tuple[list[Move], Place, dict[Variable, int]] | None:
        """A sure way to one of these states, with the place and the variables at its end."""
        goal = {at: it for at, it in _within(self.sure, states).items() if not at.during}
        if not goal:
            return None
        way, place, state = list[Move](), self.model.start, self.model.new_hero
        for move in self.way_to(goal)[0]:
            if not place.during and (state & states).satisfiable():
                break
            way.append(move)
            place, state = move.target, move.effect.after(state, move.guard)
        return way, place, self.model.space.values_in(state)

    def stranded(self, heroes: Sequence[Mapping[Variable, int]]) -> list[int]:
        """Which of these heroes could not be sure of the ending, if they went to the start."""
        model, space = self.model, self.model.space
        able = self._able_to_reach(self.ended).get(model.start, space.none)
        only = cache(lambda values: space.only(dict(values)))  # Many heroes are at the same point.
        states = {number: only(frozenset(hero.items())) for number, hero in enumerate(heroes)}
        unknown = {number: it for number, it in states.items() if not (it & able).satisfiable()}
        if unknown:
            found = Search(model, self._budget).spread({model.start: space.some(unknown.values())})
            ending = Search(model, self._budget, found).spread(_within(found, self.ended))
            able = ending.get(model.start, space.none)
        return [number for number, it in unknown.items() if not (it & able).satisfiable()]

    def _able_to_reach(self, goal: States) -> Spread:
        if goal not in self._able:
            backwards = Search(self.model, self._budget, self.possible)
            self._able[goal] = backwards.spread(_within(self.possible, goal))
        return self._able[goal]


def _within(spread: Spread, states: States) -> Spread:
    return {place: it for place in spread if (it := spread[place] & states).satisfiable()}
