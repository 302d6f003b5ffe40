"""A map's layers out of their groups, each as the patches of cells that it covers."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from math import ceil, copysign
from typing import Any

from django.utils.translation import gettext as _

from game.dungeon.files.sketch import check_sides
from game.dungeon.files.tiled import cells, words
from game.dungeon.files.tiled.document import Layer, Map, Object
from game.dungeon.files.tiled.parsing import MAX_DEPTH, too_deep
from game.dungeon.files.tiled.shapes import Point, Shape, Window
from game.dungeon.files.tiled.tilesets import Stamp, Tilesets
from game.dungeon.rules.layout import FLOOR, MAX_SIDE, OBSTACLE, Tile
from game.workshop.files import BadFile

MAX_LAYERS = 256
MAX_OBJECTS = 20_000
MAX_DIFFERENT_TILES = 20_000


@dataclass(frozen=True)
class Patch:
    """An object, or all of a layer's cells that show one tile."""

    cells: list[Tile]
    mark: str | None
    """What it says of itself, whatever its layer."""
    stamp: Stamp | None
    thing: Object | None = None
    chosen: bool = False

    @property
    def values(self) -> dict[str, Any]:
        """An object's properties lie over its tile's."""
        of_tile = self.stamp.values if self.stamp else {}
        return of_tile | (self.thing.values if self.thing else {})


@dataclass(frozen=True)
class Plane:
    path: tuple[str, ...] = ()
    """The names of its groups, and its own."""
    key: str = ""
    mark: str | None = None
    visible: bool = True
    offset: Point = (0, 0)
    patches: list[Patch] = field(default_factory=list)


def planes_of(document: Map, tilesets: Tilesets) -> list[Plane]:
    """From the bottom one up."""
    found = list(islice(_flatten(document.layers, Plane()), MAX_LAYERS + 1))
    _limit(len(found), MAX_LAYERS, _("The map has more than %(most)s layers."))
    found = [(layer, plane) for layer, plane in found if layer.type not in ("imagelayer", "group")]
    objects = sum(len(layer.objects) for layer, _plane in found)
    _limit(objects, MAX_OBJECTS, _("The map has more than %(most)s objects."))
    cutter = _Cutter(document, tilesets)
    # Tiles first, since they tell where on an infinite map to look for objects.
    for layer, plane in found:
        plane.patches.extend(cutter.tiles(layer, plane))
    for layer, plane in found:
        plane.patches.extend(
            cutter.object(thing, plane) for thing in layer.objects if not thing.text
        )
    seen: Counter[str] = Counter()
    planes = []
    for _layer, plane in found:
        key = "/".join(plane.path)
        seen[key] += 1
        planes.append(replace(plane, key=f"{key} ({seen[key]})" if seen[key] > 1 else key))
    return planes


def _limit(count: int, most: int, message: str) -> None:
    if count > most:
        raise BadFile(message % {"most": most})


def _flatten(layers: list[Layer], group: Plane) -> Iterator[tuple[Layer, Plane]]:
    if len(group.path) > MAX_DEPTH:
        raise too_deep()
    for layer in layers:
        plane = Plane(
            path=(*group.path, " ".join(layer.name[:100].split()) or "?"),
            mark=words.mark_of(layer, layer.class_, layer.name) or group.mark,
            visible=group.visible and layer.visible,
            offset=(group.offset[0] + layer.offsetx, group.offset[1] + layer.offsety),
        )
        yield layer, plane
        yield from _flatten(layer.layers, plane)


class _Cutter:
    def __init__(self, document: Map, tilesets: Tilesets) -> None:
        self._document, self._tilesets = document, tilesets
        self._tile = (document.tilewidth, document.tileheight)
        self._budget = cells.Budget()
        self._gids: set[int] = set()
        whole = Window(range(document.width), range(document.height))
        self._window = None if document.infinite else whole

    def tiles(self, layer: Layer, plane: Plane) -> list[Patch]:
        document = self._document
        if document.infinite and isinstance(layer.data, str) and not layer.data.strip():
            layer.data = None
        dx, dy = map(_whole_cells, plane.offset, self._tile)
        by_gid: defaultdict[int, list[Tile]] = defaultdict(list)
        filled = cells.filled(layer, (document.width, document.height), self._budget)
        if document.infinite and filled:
            check_sides(*(max(axis) - min(axis) + 1 for axis in _axes(filled)))
        for (x, y), gid in filled.items():
            by_gid[gid].append((x + dx, y + dy))
        self._gids.update(by_gid)
        _limit(len(self._gids), MAX_DIFFERENT_TILES, _("The map uses more than %(most)s tiles."))
        patches = []
        for gid, covered in by_gid.items():
            self._window_around(covered[0])
            stamp = self._tilesets.stamp(gid)
            patches.append(Patch(covered, stamp.mark, stamp))
        return patches

    def object(self, given: Object, plane: Plane) -> Patch:
        thing, stamp = self._tilesets.resolve(given)
        self._budget.spend(len(thing.polygon) + len(thing.polyline))
        mark = words.mark_of(thing, thing.user_class) or (stamp and stamp.mark) or None
        # A name is a weak hint: a minion may well be called "Stone Wall".
        if not mark and plane.mark in (None, FLOOR):
            mark = words.mark_for(thing.name)
        shape = Shape.of(thing, stamp.alignment if stamp else "topleft", plane.offset, self._tile)
        window = self._window_around(shape.middle)
        # A large picture of a minion is still one minion.
        if stamp and (mark or plane.mark) not in (None, FLOOR, OBSTACLE):
            covered = {shape.middle}
        else:
            covered = shape.cells(window, self._budget)
        return Patch(sorted(covered) or [shape.middle], mark, stamp, thing)

    def _window_around(self, cell: Tile) -> Window:
        """An infinite map of an allowed size lies within reach of any one of its cells."""
        if self._window is None:
            self._window = Window(*(range(at - MAX_SIDE, at + MAX_SIDE + 1) for at in cell))
        return self._window


def _axes(filled: dict[Tile, int]) -> tuple[set[int], set[int]]:
    return {x for x, _y in filled}, {y for _x, y in filled}


def _whole_cells(pixels: float, side: int) -> int:
    """An offset of up to half a tile is for looks."""
    return int(copysign(ceil(abs(pixels) / side - 0.5), pixels))
