"""The parts of Tiled's files that matter here, under the names that its JSON gives them."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, field

Gid = Annotated[int, Meta(ge=0, le=0xFFFF_FFFF)]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Position = Annotated[int, Meta(ge=-(10**9), le=10**9)]
Pixels = Annotated[float, Meta(ge=-1e9, le=1e9)]
TileSide = Annotated[int, Meta(ge=1, le=10**6)]
_FEW = Meta(max_length=100)


class Property(msgspec.Struct):
    name: str
    value: Any = ""


class Part(msgspec.Struct, kw_only=True):
    name: str = ""
    type: str = ""
    class_: str = field(default="", name="class")
    properties: Annotated[list[Property], _FEW] | Annotated[dict[str, Any], _FEW] = []
    """A dictionary before Tiled 1.2."""

    @property
    def user_class(self) -> str:
        """Of a tile or an object. Only Tiled 1.9 calls it `class`."""
        return self.class_ or self.type

    @property
    def values(self) -> dict[str, Any]:
        given = self.properties
        pairs = given.items() if isinstance(given, dict) else ((p.name, p.value) for p in given)
        return {name[:50].lower(): value for name, value in pairs}


class TileKind(Part):
    id: Count = 0


class Tileset(Part):
    firstgid: Gid = 1
    source: str = ""
    objectalignment: str = ""
    tiles: list[TileKind] | dict[int, TileKind] = []
    tileproperties: dict[int, Annotated[dict[str, Any], _FEW]] = {}
    """Before Tiled 1.2, when `tiles` was a dictionary too."""


class Point(msgspec.Struct):
    x: Pixels
    y: Pixels


class Object(Part):
    x: Pixels = 0
    y: Pixels = 0
    width: Pixels = 0
    height: Pixels = 0
    rotation: Pixels = 0
    gid: Gid = 0
    visible: bool = True
    template: str = ""
    ellipse: bool = False
    polygon: list[Point] = []
    polyline: list[Point] = []
    text: Any = None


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
