"""Distance, sight and paths on a map whose doors open."""

from collections import deque
from collections.abc import Callable, Iterator
from math import hypot

from game.dungeon.rules.layout import Layout, Tile

STEPS = ((0, -1), (0, 1), (1, 0), (-1, 0))
_FIELDS_KEPT = 64
_SIGHTS_KEPT = 2000
_LONGEST_PATH = 40


def within(a: Tile, b: Tile, reach: int) -> bool:
    """A rounded circle, so that a reach of 1 takes in all eight neighbours."""
    dx, dy = a[0] - b[0], a[1] - b[1]
    return dx * dx + dy * dy <= reach * reach + reach


def distance(a: Tile, b: Tile) -> float:
    return hypot(a[0] - b[0], a[1] - b[1])


def around(centre: Tile, reach: int) -> list[Tile]:
    x, y = centre
    span, most = range(-reach, reach + 1), reach * reach + reach
    return [(x + dx, y + dy) for dy in span for dx in span if dx * dx + dy * dy <= most]


class Grid:
    def __init__(self, layout: Layout, solid: set[Tile], shut_doors: set[Tile]) -> None:
        self.clear = set(layout.floor) - shut_doors
        """What can be seen across."""
        self.open = self.clear - solid
        """What can be walked on, unless a monster stands there."""
        self._exits: dict[Tile, list[Tile]] = {}
        self._fields: dict[Tile, tuple[dict[Tile, int], deque[Tile]]] = {}
        self._sights: dict[tuple[Tile, Tile], bool] = {}

    def open_door(self, tile: Tile) -> None:
        self.clear.add(tile)
        self.open.add(tile)
        self._exits.clear()
        self._fields.clear()
        self._sights.clear()

    def exits(self, tile: Tile) -> list[Tile]:
        if (known := self._exits.get(tile)) is None:
            beside = ((tile[0] + dx, tile[1] + dy) for dx, dy in STEPS)
            known = self._exits[tile] = [it for it in beside if it in self.open]
        return known

    def ray(self, start: Tile, towards: Tile) -> Iterator[Tile]:
        """The tiles after `start`, through `towards` and on, until a wall."""
        (x, y), clear = start, self.clear
        dx, dy = towards[0] - x, towards[1] - y
        steps, last, count = max(abs(dx), abs(dy)), start, 0
        while steps:
            count += 1
            # Rounded alike from either end, so that whoever sees is seen.
            tile = (
                x + (2 * dx * count + steps) // (2 * steps),
                y + (2 * dy * count + steps) // (2 * steps),
            )
            if tile not in clear or not (
                (tile[0], last[1]) in clear or (last[0], tile[1]) in clear
            ):
                return
            yield tile
            last = tile

    def sees(self, a: Tile, b: Tile) -> bool:
        if (known := self._sights.get((a, b))) is None:
            if len(self._sights) >= _SIGHTS_KEPT:
                self._sights.clear()
            known = self._sights[a, b] = self._trace(a, b)
        return known

    def _trace(self, a: Tile, b: Tile) -> bool:
        steps = max(abs(a[0] - b[0]), abs(a[1] - b[1]))
        for count, _ in enumerate(self.ray(a, b), start=1):
            if count == steps:
                return True
        return not steps

    def reaches(self, a: Tile, b: Tile, reach: int) -> bool:
        return within(a, b, reach) and self.sees(a, b)

    def touches(self, a: Tile, b: Tile) -> bool:
        """On it or beside it, and not across the corner between two walls. `b` may be a door."""
        corners = (a[0], b[1]), (b[0], a[1])
        return within(a, b, 1) and (corners[0] in self.clear or corners[1] in self.clear)

    def touching(self, tile: Tile) -> list[Tile]:
        return [at for at in around(tile, 1) if self.touches(at, tile)]

    def steps_to(self, goal: Tile, start: Tile) -> dict[Tile, int]:
        """Steps to `goal`, for `start` and all that is nearer. It lacks a `start` with no path.

        The search is kept and resumed, since a whole pack asks for the same goal.
        """
        if not (field := self._fields.get(goal)):
            if len(self._fields) >= _FIELDS_KEPT:
                del self._fields[next(iter(self._fields))]
            field = self._fields[goal] = {goal: 0}, deque([goal])
        steps, edge = field
        known = self._exits
        while start not in steps and edge and (count := steps[edge[0]] + 1) <= _LONGEST_PATH:
            tile = edge.popleft()
            for beside in known.get(tile) or self.exits(tile):
                if beside not in steps:
                    steps[beside] = count
                    edge.append(beside)
        return steps

    def nearest(self, start: Tile, fits: Callable[[Tile], bool], most: int = 200) -> Tile | None:
        """By walking, so never beyond a wall."""
        seen, edge = {start}, [start]
        for tile in edge:
            if tile in self.open and fits(tile):
                return tile
            if len(edge) < most:
                edge += (new := [it for it in self.exits(tile) if it not in seen])
                seen.update(new)
        return None
