"""Finding every state that moves lead to, or that they come from."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from game.dungeon.rules.campaigns.checker.moves import Model, Move
from game.dungeon.rules.campaigns.checker.places import Place
from game.dungeon.rules.campaigns.checker.sets import States, TooLarge

Spread = dict[Place, States]
"""States by place. A place with none is left out."""
_STEP_COST = 500


class Budget:
    """Counts the nodes of each set that a move is tried on. It is the same on every machine."""

    def __init__(self, most: int) -> None:
        self.left = most

    def spend(self, nodes: int) -> None:
        self.left -= nodes + _STEP_COST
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

    def spread(self, seeds: Spread, luck: bool = False) -> Spread:
        """Until no set grows any more.

        It does all that can be done on one map before it goes on, and goes to and fro over the
        maps. Sets that are only half explored have no pattern, and so make large diagrams.
        """
        inner, outer = self._moves(luck)
        for place, states in seeds.items():
            self._grow(place, states)
        maps = list(self._model.floors)[:: 1 if self._among is None else -1]
        stale: dict[str, dict[Place, None]] = {slug: {} for slug in maps}
        for place in self.found:
            stale[place.map][place] = None
        while any(stale.values()):
            for slug in maps:
                grown, waiting = dict(stale[slug]), stale[slug]
                while waiting:
                    del waiting[place := next(iter(waiting))]
                    grown[place] = None
                    waiting.update(self._try(place, inner[place]))
                for place in grown:
                    for goal in self._try(place, outer[place]):
                        stale[goal.map][goal] = None
            maps.reverse()
        return dict(self.found)

    def _moves(self, luck: bool) -> tuple[dict[Place, list[Move]], dict[Place, list[Move]]]:
        """Those within a map and those between two, by the place from which they are tried."""
        inner, outer = defaultdict[Place, list[Move]](list), defaultdict[Place, list[Move]](list)
        for move in sorted(self._model.moves, key=lambda it: it.source != it.target):
            if (luck or not move.luck) and (self._among is None or move.source in self._among):
                kept = inner if move.source.map == move.target.map else outer
                kept[move.source if self._among is None else move.target].append(move)
        return inner, outer

    def _try(self, place: Place, moves: Iterable[Move]) -> dict[Place, None]:
        """Returns the places that grew. While this one does, it tries no move that leaves it."""
        grown: dict[Place, None] = {}
        size = None
        for move in moves:
            if place in grown and move.source != move.target:
                break
            states = self.found[place]
            self._budget.spend(size := size or states.node_count())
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
        self._model.space.tidy()
        known = self.found.get(place, self._model.space.none)
        if (grown := known | states) != known:
            self.found[place] = grown
        return grown != known
