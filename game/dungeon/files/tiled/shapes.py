"""The cells that an object covers: those whose middle it holds, and never none."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, cos, floor, radians, sin, tau

from game.dungeon.files.tiled.cells import Budget
from game.dungeon.files.tiled.document import Object
from game.dungeon.files.tiled.tilesets import Stamp
from game.dungeon.rules.layout import Tile

Point = tuple[float, float]

_CIRCLE = [(cos(tau * (n + 0.5) / 48), sin(tau * (n + 0.5) / 48)) for n in range(48)]


@dataclass(frozen=True)
class Window:
    columns: range
    rows: range

    def __contains__(self, cell: Tile) -> bool:
        return cell[0] in self.columns and cell[1] in self.rows


@dataclass(frozen=True)
class Shape:
    points: list[Point]
    """In cells."""
    closed: bool

    @classmethod
    def of(cls, thing: Object, stamp: Stamp, offset: Point, tile: Point) -> "Shape":
        points = [(point.x, point.y) for point in thing.polygon or thing.polyline]
        if not points:
            natural = stamp.size or (tile if stamp.key else (0, 0))
            width, height = thing.width or natural[0], thing.height or natural[1]
            # The alignment is Tiled's word for the point of the object that its x and y give.
            left = 0 if "left" in stamp.alignment else 1 if "right" in stamp.alignment else 0.5
            top = 0 if "top" in stamp.alignment else 1 if "bottom" in stamp.alignment else 0.5
            dx, dy = stamp.offset[0] - left * width, stamp.offset[1] - top * height
            points = [(u + dx, v + dy) for u, v in _outline(thing, width, height)]
        c, s = cos(radians(thing.rotation or 0)), sin(radians(thing.rotation or 0))
        x, y = thing.x + offset[0], thing.y + offset[1]
        # Rounded, or a quarter turn would leave an edge a hair inside the next cell.
        placed = [
            (round((x + u * c - v * s) / tile[0], 6), round((y + u * s + v * c) / tile[1], 6))
            for u, v in points
        ]
        return cls(placed, closed=not thing.polyline)

    @property
    def middle(self) -> Tile:
        xs, ys = zip(*self.points, strict=True)
        return floor((min(xs) + max(xs)) / 2), floor((min(ys) + max(ys)) / 2)

    def cells(self, window: Window, budget: Budget) -> set[Tile]:
        found = self._inside(window, budget) if self.closed else self._along(budget)
        return {cell for cell in set(found) or self._thin(window, budget) if cell in window}

    def _inside(self, window: Window, budget: Budget) -> Iterator[Tile]:
        crossings: dict[int, list[float]] = {}
        for (x1, y1), (x2, y2) in pairwise([*self.points, self.points[0]]):
            rows = _between(min(y1, y2), max(y1, y2), window.rows)
            budget.spend(len(rows))
            for y in rows:
                crossings.setdefault(y, []).append(x1 + (y + 0.5 - y1) * (x2 - x1) / (y2 - y1))
        for y, xs in crossings.items():
            xs.sort()
            for start, end in zip(xs[::2], xs[1::2], strict=True):
                columns = _between(start, end, window.columns)
                budget.spend(len(columns))
                yield from ((x, y) for x in columns)

    def _along(self, budget: Budget) -> Iterator[Tile]:
        for (x1, y1), (x2, y2) in pairwise(self.points):
            steps = ceil(max(abs(x2 - x1), abs(y2 - y1))) or 1
            budget.spend(steps)
            for step in range(steps + 1):
                yield floor(x1 + (x2 - x1) * step / steps), floor(y1 + (y2 - y1) * step / steps)

    def _thin(self, window: Window, budget: Budget) -> list[Tile]:
        """A wall drawn between the middles of cells is still a wall for all its length."""
        xs, ys = zip(*self.points, strict=True)
        x, y = self.middle
        width, height = max(xs) - min(xs), max(ys) - min(ys)
        if min(width, height) >= 1:
            return [*self._along(budget)]
        columns = _between(min(xs), max(xs), window.columns) if width >= 1 else [x]
        rows = _between(min(ys), max(ys), window.rows) if height >= 1 else [y]
        budget.spend(len(columns) * len(rows))
        return [(x, y) for x in columns for y in rows]


def _outline(thing: Object, width: float, height: float) -> list[Point]:
    """A rectangle, whose corners are rounded if it is an ellipse or a capsule."""
    if not (thing.ellipse or thing.capsule):
        return [(0, 0), (width, 0), (width, height), (0, height)]
    a, b = (width / 2, height / 2) if thing.ellipse else (min(width, height) / 2,) * 2
    return [
        ((width - a if u > 0 else a) + a * u, (height - b if v > 0 else b) + b * v)
        for u, v in _CIRCLE
    ]


def _between(start: float, end: float, within: range) -> range:
    """The cells whose middle is from `start` up to `end`."""
    return range(max(ceil(start - 0.5), within.start), min(ceil(end - 0.5), within.stop))
