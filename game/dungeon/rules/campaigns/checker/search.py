"""Finding every state that moves lead to, or that they come from."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from game.dungeon.rules.campaigns.checker.moves import Model, Move
from game.dungeon.rules.campaigns.checker.places import Place
from game.dungeon.rules.campaigns.checker.sets import Space, States, TooLarge

Spread = dict[Place, States]
"""States by place. A place with none is left out."""
_STEP_COST, _NEW_NODE_COST = 1000, 9
"""In times the cost of reading a node."""


class Budget:
    """Counts work and not time, so that a slow machine comes to the same verdict."""

    def __init__(self, most: int) -> None:
        self.left = most

    def spend(self, space: Space, nodes: int) -> None:
        """For one move on a set of so many nodes."""
        self.left -= _STEP_COST + nodes + _NEW_NODE_COST * space.tidy()
        if self.left < 0:
            raise TooLarge


class Crossing(NamedTuple):
    """A move between maps that brought new states, with those that it was tried on."""

    move: Move
    origin: States


class Search:
    """Forwards, or with `among` backwards and within those states."""

    def __init__(self, model: Model, budget: Budget, among: Spread | None = None) -> None:
        self._model, self._budget, self._among = model, budget, among
        self.found: Spread = {}
        self.crossings: list[Crossing] = []
        self._tried: dict[Move, States] = {}
        """The states that each move was last tried on."""

    def spread(self, seeds: Spread, luck: bool = False) -> Spread:
        """Until no set grows any more.

        It tours the maps as a thorough hero would, and does all that can be done on one, and on
        its branch, before it goes on. Sets that are only half explored have no pattern, and so
        make large diagrams.
        """
        inner, inward = self._moves(luck)
        for place, states in seeds.items():
            self._grow(place, states)
        stale: dict[str, dict[Place, None]] = defaultdict(dict)
        for place in self.found:
            stale[place.map][place] = None

        def visit(slug: str) -> bool:
            """Returns whether anything was new there."""
            waiting = stale[slug]
            for place, move in inward[slug]:
                if place in self.found:
                    waiting.update(self._try(place, [move]))
            grew = bool(waiting)
            while waiting:
                del waiting[place := next(iter(waiting))]
                waiting.update(self._try(place, inner[place]))
            return grew

        way, growing = 1 if self._among is None else -1, True
        while growing:
            growing = False
            for tour in self._model.tours[::way]:
                while sum(map(visit, tour[::way])):
                    growing = True
        return dict(self.found)

    def _moves(
        self, luck: bool
    ) -> tuple[dict[Place, list[Move]], dict[str, list[tuple[Place, Move]]]]:
        """Those within a map, by the place from which they are tried, and those into each map."""
        inner = defaultdict[Place, list[Move]](list)
        inward = defaultdict[str, list[tuple[Place, Move]]](list)
        for move in sorted(self._model.moves, key=lambda it: it.source != it.target):
            if (luck or not move.luck) and (self._among is None or move.source in self._among):
                start, end = (move.source, move.target)[:: 1 if self._among is None else -1]
                if start.map == end.map:
                    inner[start].append(move)
                else:
                    inward[end.map].append((start, move))
        return inner, inward

    def _try(self, place: Place, moves: Iterable[Move]) -> dict[Place, None]:
        """Returns the places that grew. While this one does, it tries no move that leaves it."""
        grown: dict[Place, None] = {}
        size = None
        for move in moves:
            if place in grown and move.source != move.target:
                break
            if self._tried.get(move) == (states := self.found[place]):
                continue
            if self._among and self.found.get(move.source) == self._among[move.source]:
                continue
            self._tried[move] = states
            self._budget.spend(self._model.space, size := size or states.node_count())
            if self._among is None:
                goal, new = move.target, move.effect.after(states, move.guard)
            else:
                goal = move.source
                new = move.effect.before(states, move.guard) & self._among[goal]
            if self._grow(goal, new):
                grown[goal] = None
                if goal.map != place.map and self._among is None:
                    self.crossings.append(Crossing(move, states))
        return grown

    def _grow(self, place: Place, states: States) -> bool:
        known = self.found.get(place, self._model.space.none)
        if (grown := known | states) != known:
            self.found[place] = grown
        return grown != known
