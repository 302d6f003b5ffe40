"""A map's layers out of their groups, each as the patches of cells that it covers."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import ceil, copysign
from typing import Any

from django.utils.translation import gettext as _

from game.dungeon.files.tiled.cells import TURNED, Budget, filled
from game.dungeon.files.tiled.document import Layer, Map, Object
from game.dungeon.files.tiled.parsing import MAX_DEPTH, too_deep
from game.dungeon.files.tiled.shapes import Point, Shape, Window
from game.dungeon.files.tiled.tilesets import Stamp, Tilesets
from game.dungeon.files.words import Statement, stated
from game.dungeon.rules.layout import MAX_SIDE, Tile

MAX_LAYERS = 256
MAX_OBJECTS = 20_000
MAX_DIFFERENT_TILES = 100_000
"""Counted anew on each layer, and for each flip."""
MAX_CELLS = 1024 * 1024


@dataclass
class Plane:
    path: tuple[str, ...] = ()
    """The names of its groups, and its own."""
    key: str = ""
    statements: list[Statement] = field(default_factory=list)
    visible: bool = True
    offset: Point = (0, 0)
    picture: bool = False


@dataclass
class Patch:
    """An object, or all of a layer's cells that show one tile."""

    plane: Plane
    key: str
    statements: list[Statement]
    """The most particular first, so its own before its layer's."""
    values: dict[str, Any]
    cells: list[Tile]
    """One for each tile. An object has the one at its middle."""
    area: set[Tile]
    """All that it is drawn on, which is what it blocks as an obstacle."""
    thing: Object | None = None
    displaced: bool = False
    mark: str | None = None
    source: str = ""


def cut_up(document: Map, tilesets: Tilesets) -> tuple[list[Plane], list[Patch]]:
    """From the bottom layer up."""
    cutter, seen, patches = _Cutter(document, tilesets), Counter[str](), []
    found = list(cutter.flatten(document.layers, Plane()))
    # Tiles first, since they tell where on an infinite map to look for objects.
    tiles = [list(cutter.tiles(layer, plane)) for layer, plane in found]
    for (layer, plane), of_tiles in zip(found, tiles, strict=True):
        seen[key := "/".join(plane.path)] += 1
        plane.key = f"{key} ({seen[key]})" if seen[key] > 1 else key
        patches += of_tiles + [cutter.object(it, plane) for it in layer.objects if not it.text]
    return [plane for _layer, plane in found], patches


class _Cutter:
    def __init__(self, document: Map, tilesets: Tilesets) -> None:
        self._document, self._tilesets = document, tilesets
        self._tile = (document.tilewidth, document.tileheight)
        self._layers = Budget(MAX_LAYERS, _("The map has more than %(most)s layers."))
        self._objects = Budget(MAX_OBJECTS, _("The map has more than %(most)s objects."))
        self._tiles = Budget(MAX_DIFFERENT_TILES, _("The map uses more than %(most)s tiles."))
        self._cells = Budget(
            MAX_CELLS, _("The map's layers and objects cover more than %(most)s cells.")
        )
        whole = Window(range(document.width), range(document.height))
        self._window = None if document.infinite else whole

    def flatten(self, layers: list[Layer], group: Plane) -> Iterator[tuple[Layer, Plane]]:
        if len(group.path) > MAX_DEPTH:
            raise too_deep()
        self._layers.spend(len(layers))
        for layer in layers:
            self._objects.spend(len(layer.objects))
            said = stated(layer.class_, layer.values, layer.name, art=not layer.objects)
            plane = Plane(
                path=(*group.path, " ".join(layer.name[:100].split()) or "?"),
                statements=said + group.statements,
                visible=group.visible and layer.visible,
                offset=(group.offset[0] + layer.offsetx, group.offset[1] + layer.offsety),
                picture=layer.type == "imagelayer",
            )
            if layer.type != "group":
                yield layer, plane
            yield from self.flatten(layer.layers, plane)

    def tiles(self, layer: Layer, plane: Plane) -> Iterator[Patch]:
        document = self._document
        if document.infinite and isinstance(layer.data, str) and not layer.data.strip():
            layer.data = None
        for gid, stored in filled(layer, (document.width, document.height), self._cells).items():
            self._tiles.spend(1)
            stamp = self._tilesets.stamp(gid)
            columns, rows = self._reach(stamp, plane, turned=bool(gid & TURNED))
            self._cells.spend(len(stored) * (len(columns) * len(rows) - 1))
            corners = [(x + columns[0], y + rows[-1]) for x, y in stored]
            area = {(x + dx, y + dy) for x, y in stored for dx in columns for dy in rows}
            self._window_around(corners[0])
            said, moved = stamp.statements + plane.statements, area != set(stored)
            yield Patch(plane, stamp.key, said, stamp.values, corners, area, displaced=moved)

    def _reach(self, stamp: Stamp, plane: Plane, turned: bool) -> tuple[range, range]:
        """The steps from a tile's cell to those under its picture, which grows up and right."""
        size = stamp.size or self._tile
        (width, height), (across, down) = size[::-1] if turned else size, self._tile
        x, y = plane.offset[0] + stamp.offset[0], plane.offset[1] + stamp.offset[1]
        left, right = _whole_cells(x, across), _whole_cells(x + width - across, across)
        top, bottom = _whole_cells(y - height + down, down), _whole_cells(y, down)
        return range(left, max(left, right) + 1), range(min(top, bottom), bottom + 1)

    def object(self, given: Object, plane: Plane) -> Patch:
        thing, stamp = self._tilesets.resolve(given)
        self._cells.spend(len(thing.polygon) + len(thing.polyline))
        shape = Shape.of(thing, stamp, plane.offset, self._tile)
        area = shape.cells(self._window_around(shape.middle), self._cells) or {shape.middle}
        said = stated(thing.user_class, thing.values) + stamp.statements + plane.statements
        said += stated("", {}, thing.name)
        key = stamp.key or f"object:{(thing.user_class or thing.name or '?')[:60]}"
        return Patch(plane, key, said, stamp.values | thing.values, [shape.middle], area, thing)

    def _window_around(self, cell: Tile) -> Window:
        """An infinite map of an allowed size lies within reach of any one of its cells."""
        if self._window is None:
            self._window = Window(*(range(at - MAX_SIDE, at + MAX_SIDE + 1) for at in cell))
        return self._window


def _whole_cells(pixels: float, side: int) -> int:
    """An offset of up to half a tile is for looks."""
    return int(copysign(ceil(abs(pixels) / side - 0.5), pixels))
