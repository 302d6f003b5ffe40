"""What a bot does next in a campaign: the nearest deeds that bring its hero something new.

It searches the checker's moves, so it knows the answer to every puzzle. A campaign that is proved
has no dead end, and so whoever keeps doing something new comes to its ending.
"""

from collections import defaultdict
from collections.abc import Container, Mapping
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from game.core.dice import Dice
from game.dungeon.rules.adventure.grid import distance
from game.dungeon.rules.campaigns import script
from game.dungeon.rules.campaigns.checker.moves import Model, Move
from game.dungeon.rules.campaigns.checker.places import Place
from game.dungeon.rules.campaigns.checker.sets import States
from game.dungeon.rules.campaigns.checker.ways import deeds
from game.dungeon.rules.campaigns.findings import Deed
from game.dungeon.rules.campaigns.references import Site
from game.dungeon.rules.campaigns.script import Variable
from game.dungeon.rules.campaigns.story import Story
from game.dungeon.rules.layout import Tile

Gain = tuple[Variable, int]
"""A variable of a hero's progress, with a value that it has had."""
_VERBS = "walk", "enter", "use", "kill", "travel", "answer"
_DEED_STEPS, _TRAVEL_STEPS = 5, 200
"""What they cost, besides the distance."""
_MOST_STATES = 50_000


class Plan(NamedTuple):
    steps: float
    deeds: list[Deed]
    gain: Gain


class _Node(NamedTuple):
    place: Place
    tile: Tile
    state: States
    changed: dict[Variable, int]
    way: tuple[Move, ...]
    gain: Gain | None


class Planner:
    def __init__(self, story: Story, site: Site, dice: Dice) -> None:
        """The dice decide between answers."""
        self.model = Model(story, site)
        self._moves: dict[Place, list[Move]] = defaultdict(list)
        for move in dice.shuffled(self.model.moves):
            if not move.luck and move.deed.verb in _VERBS:
                self._moves[move.source].append(move)

    def plan(
        self, slug: str, tile: Tile, values: Mapping[Variable, int], gold: int, had: Container[Gain]
    ) -> Plan | None:
        space, order = self.model.space, count()
        space.tidy()
        start = _Node(
            self.model.floors[slug].place_of[tile], tile, space.only(values), {}, (), None
        )
        waiting, seen = [(0.0, next(order), start)], set[tuple[Place, States]]()
        while waiting and len(seen) < _MOST_STATES:
            steps, _, node = heappop(waiting)
            if node.gain:
                done = [it for it in deeds(node.way) if it.verb != "walk"]
                return Plan(steps, done, node.gain)
            if (node.place, node.state) in seen:
                continue
            seen.add((node.place, node.state))
            for move in self._moves[node.place]:
                if (move.deed.gold or 0) <= gold and (new := self._after(node, move, values, had)):
                    heappush(waiting, (steps + _cost(node, move), next(order), new))
        return None

    def _after(
        self, node: _Node, move: Move, values: Mapping[Variable, int], had: Container[Gain]
    ) -> _Node | None:
        if not (node.state & move.guard).satisfiable():
            return None
        changed, gain = dict(node.changed), None
        for change in move.effect.changes:
            if (it := change.variable).kind in script.OF_THE_CAMPAIGN:
                before = changed.get(it, values.get(it, 0))
                changed[it] = change.after(before, self.model.space.highest[it])
                if changed[it] > before and (it, changed[it]) not in had:
                    gain = it, changed[it]
        state = move.effect.after(node.state, move.guard)
        stays = move.target.map == move.source.map and move.deed.verb != "travel"
        tile = (move.deed.at or node.tile) if stays else move.target.tile
        return _Node(move.target, tile, state, changed, (*node.way, move), gain)


def _cost(node: _Node, move: Move) -> float:
    leaves = move.target.map != move.source.map
    return distance(node.tile, move.deed.at or node.tile) + (
        _TRAVEL_STEPS if leaves else _DEED_STEPS
    )
