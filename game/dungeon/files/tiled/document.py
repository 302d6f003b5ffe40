"""The parts of Tiled's files that matter here, under the names that its JSON gives them."""

from functools import cached_property
from typing import Annotated, Any

import msgspec
from django.utils.translation import gettext as _
from msgspec import Meta, field

from game.dungeon.files.words import snake_case
from game.workshop.files import BadFile

Gid = Annotated[int, Meta(ge=0, le=0xFFFF_FFFF)]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Position = Annotated[int, Meta(ge=-(10**9), le=10**9)]
Pixels = Annotated[float, Meta(ge=-1e9, le=1e9)]
TileSide = Annotated[int, Meta(ge=1, le=10**6)]
_MOST_PROPERTIES = 100
_FEW = Meta(max_length=_MOST_PROPERTIES)
_Values = Annotated[dict[str, Any], _FEW]


class Property(msgspec.Struct):
    name: str
    value: Any = ""


class Part(msgspec.Struct, kw_only=True, dict=True):
    name: str = ""
    type: str = ""
    class_: str = field(default="", name="class")
    properties: Annotated[list[Property], _FEW] | _Values = []
    """A dictionary before Tiled 1.2."""

    @property
    def user_class(self) -> str:
        """Of a tile or an object. Tiled 1.9 calls it `class`, and before 1.0 it was a property."""
        old = self.values.get("type")
        return self.class_ or self.type or (old if isinstance(old, str) else "")

    @cached_property
    def values(self) -> dict[str, Any]:
        """By name in snake case, with the members of class-typed properties among them."""
        given, values = self.properties, dict[str, Any]()
        nested = [given if isinstance(given, dict) else {it.name: it.value for it in given}]
        for members in nested:
            for name, value in members.items():
                values.setdefault(snake_case(name[:50]), value)
                nested += [value] * isinstance(value, dict)
        if len(values) > _MOST_PROPERTIES:
            raise BadFile(_("Something in the map has too many properties."))
        return values


class Point(msgspec.Struct):
    x: Pixels = 0
    y: Pixels = 0


class Object(Part):
    """None tells what an object leaves to its template from what it sets to 0."""

    x: Pixels = 0
    y: Pixels = 0
    width: Pixels | None = None
    height: Pixels | None = None
    rotation: Pixels | None = None
    visible: bool | None = None
    gid: Gid = 0
    template: str = ""
    ellipse: bool = False
    capsule: bool = False
    polygon: list[Point] = []
    polyline: list[Point] = []
    text: Any = None


class TileKind(Part):
    id: Count = 0
    width: Count = 0
    height: Count = 0
    imagewidth: Count = 0
    imageheight: Count = 0
    objectgroup: "Layer | None" = None
    """The shapes from the collision editor."""


class Tileset(Part):
    firstgid: Gid = 1
    source: str = ""
    objectalignment: str = ""
    tilewidth: Count = 0
    tileheight: Count = 0
    tilerendersize: str = ""
    tileoffset: Point = field(default_factory=Point)
    tiles: list[TileKind] | dict[int, TileKind] = []
    tileproperties: dict[int, _Values] = {}
    """Before Tiled 1.2, when `tiles` was a dictionary too."""

    def tile(self, number: int) -> TileKind:
        if isinstance(self.tiles, list):
            self.tiles = {tile.id: tile for tile in self.tiles}
        tile = self.tiles.get(number) or TileKind()
        tile.properties = self.tileproperties.get(number, tile.properties)
        return tile


class Template(Part):
    object: Object
    tileset: Tileset | None = None


class Chunk(msgspec.Struct):
    x: Position
    y: Position
    width: Count
    height: Count
    data: str | list[Gid]


class Layer(Part):
    visible: bool = True
    offsetx: Pixels = 0
    offsety: Pixels = 0
    width: Count = 0
    height: Count = 0
    encoding: str = ""
    compression: str | None = None
    data: str | list[Gid] | None = None
    chunks: list[Chunk] = []
    objects: list[Object] = []
    layers: "list[Layer]" = []


class Map(Part):
    layers: list[Layer]
    width: Count = 0
    height: Count = 0
    tilewidth: TileSide = 32
    tileheight: TileSide = 32
    orientation: str = "orthogonal"
    infinite: bool = False
    tilesets: Annotated[list[Tileset], Meta(max_length=1000)] = []
