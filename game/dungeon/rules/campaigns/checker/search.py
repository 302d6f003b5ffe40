"""Finding every state that moves lead to or come from, and a way to one of them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from game.dungeon.rules.campaigns.checker.moves import Model, Move
from game.dungeon.rules.campaigns.checker.places import Place
from game.dungeon.rules.campaigns.checker.sets import States, TooLarge

Spread = dict[Place, States]
"""States by place. A place with none is left out."""
_STEP_COST = 200


class Budget:
    """Counts the nodes of each set that is worked out. It is the same on every machine."""

    def __init__(self, most: int) -> None:
        self.left = most

    def spend(self, nodes: int) -> None:
        self.left -= nodes + _STEP_COST
        if self.left < 0:
            raise TooLarge


class _Growth(NamedTuple):
    """A place's states after one addition, and the move and the states that it came from."""

    states: States
    move: Move | None
    origin: States


class Forward:
    def __init__(self, model: Model, budget: Budget) -> None:
        self._model, self._budget = model, budget
        self.reached: Spread = {}
        self._history: dict[Place, list[_Growth]] = defaultdict(list)
        self.begin(model.new_hero)

    def begin(self, states: States) -> None:
        self._grow(self._model.start, states, None, states)

    def spread(self, luck: bool) -> None:
        """To all that can be reached, in whatever order is quickest."""

        def step(move: Move) -> bool:
            origin = self.reached[move.source]
            return self._grow(move.target, move.effect.after(origin, move.guard), move, origin)

        moves = (it for it in self._model.moves if luck or not it.luck)
        ends = [(it.source, it.target, it) for it in moves]
        _sweep(ends, self.reached, step, self._budget)

    def spread_by_steps(self, enough: Callable[[Spread], bool], luck: bool) -> None:
        """One deed at a time, so that `way_to` gives a shortest way. It costs far more."""
        moves = [it for it in self._model.moves if luck or not it.luck]
        free = [(it.source, it.target, it) for it in moves if it.deed.verb in ("walk", "answer")]
        deeds = [it for it in moves if it.deed.verb not in ("walk", "answer")]

        def step(move: Move, among: Spread = self.reached) -> bool:
            origin = among[move.source]
            return self._grow(move.target, move.effect.after(origin, move.guard), move, origin)

        last: Spread = {}
        while True:
            _sweep(free, self.reached, step, self._budget)
            grown = {place: it for place, it in self.reached.items() if last.get(place) != it}
            if enough(self.reached) or not grown:
                return
            last = dict(self.reached)
            sizes = {place: it.node_count() for place, it in grown.items()}
            for move in (it for it in deeds if it.source in grown):
                self._budget.spend(sizes[move.source])
                step(move, grown)

    def way_to(self, place: Place, states: States) -> tuple[list[Move], States] | None:
        """The moves to the first of these states that was reached, and the states there."""
        way, found = list[Move](), None
        while True:
            history, wanted = self._history[place], states
            first = bisect_left(history, True, key=lambda it: (it.states & wanted).satisfiable())
            if first == len(history):
                return None
            growth = history[first]
            found = found or growth.states & wanted
            if not (move := growth.move):
                return way[::-1], found
            way.append(move)
            place, states = move.source, move.effect.before(growth.states & wanted, move.guard)
            states &= growth.origin

    def _grow(self, place: Place, states: States, move: Move | None, origin: States) -> bool:
        self._model.space.tidy()
        known = self.reached.get(place, self._model.space.none)
        if (grown := known | states) == known:
            return False
        self.reached[place] = grown
        self._history[place].append(_Growth(grown, move, origin))
        return True


def able_to_reach(model: Model, goal: States, among: Spread, budget: Budget) -> Spread:
    """Those of the states from which a hero can make sure of coming to the goal."""
    able = {place: it for place in among if (it := among[place] & goal).satisfiable()}

    def step(move: Move) -> bool:
        model.space.tidy()
        known = able.get(move.source, model.space.none)
        grown = known | (move.effect.before(able[move.target], move.guard) & among[move.source])
        if grown != known:
            able[move.source] = grown
        return grown != known

    moves = (it for it in model.moves if not it.luck and it.source in among)
    _sweep([(it.target, it.source, it) for it in moves], able, step, budget)
    return able


def _sweep(
    ends: Iterable[tuple[Place, Place, Move]],
    sets: Mapping[Place, States],
    step: Callable[[Move], bool],
    budget: Budget,
) -> None:
    """Takes each move from its first place to its second, until no set grows any more.

    It goes to and fro over the places in the order of their finding, as a hero would.
    """
    moves: dict[Place, list[tuple[Place, Move]]] = defaultdict(list)
    for origin, goal, move in sorted(ends, key=lambda it: it[0] != it[1]):
        moves[origin].append((goal, move))
    order, stale, backwards = list(sets), set(sets), False
    listed = set(order)
    while stale:
        for place in order[::-1] if backwards else order:
            while place in stale:
                stale.remove(place)
                size = sets[place].node_count()
                for goal, move in moves[place]:
                    if goal != place and place in stale:
                        break  # What can be done on the spot comes first.
                    budget.spend(size)
                    if step(move):
                        stale.add(goal)
                        if goal not in listed:
                            listed.add(goal)
                            order.append(goal)
        backwards = not backwards
