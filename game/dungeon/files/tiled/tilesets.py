"""Tilesets and templates, which may be in other files."""

import re
from bisect import bisect_right
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _
from msgspec import structs

from game.dungeon.files.reading import decode
from game.dungeon.files.tiled.cells import WITHOUT_FLIPS
from game.dungeon.files.tiled.document import Object, Template, TileKind, Tileset
from game.dungeon.files.tiled.parsing import P, parse
from game.dungeon.files.words import Statement, stated
from game.dungeon.rules.layout import OBSTACLE
from game.workshop.files import BadFile

Beside = Callable[[str], bytes | None]
"""Gives the file at a path that a map names, or None."""

MAX_FILES = 100
_BLANK = Object()


@dataclass(frozen=True)
class Stamp:
    """One tile of one tileset. The defaults are for an object that shows no tile."""

    key: str = ""
    statements: list[Statement] = field(default_factory=list)
    values: dict[str, Any] = field(default_factory=dict)
    alignment: str = "topleft"
    size: tuple[float, float] | None = None
    offset: tuple[float, float] = (0, 0)


class Tilesets:
    def __init__(self, entries: list[Tileset], beside: Beside | None) -> None:
        self.missing: dict[str, None] = {}
        self._beside = beside
        self._files: dict[tuple[str, type], Any] = {}
        self._stamps: dict[tuple[str, int], Stamp] = {}
        self._sets = [("?", Tileset(firstgid=0))]
        for entry in sorted(entries, key=lambda entry: entry.firstgid):
            taken = _name(entry) in dict(self._sets)
            self._sets.append((_name(entry) + f"@{entry.firstgid}" * taken, entry))

    def stamp(self, gid: int) -> Stamp:
        at = bisect_right(self._sets, gid & WITHOUT_FLIPS, key=lambda it: it[1].firstgid)
        return self._stamp(*self._sets[at - 1], gid)

    def resolve(self, thing: Object) -> tuple[Object, Stamp]:
        """With what it takes from its template, and its tile."""
        stamp = self.stamp(thing.gid) if thing.gid else Stamp()
        if not (template := self._file(thing.template, Template)):
            return thing, stamp
        model, entry = template.object, template.tileset
        if model.gid and entry and not thing.gid:
            folder = thing.template[: thing.template.rfind("/") + 1]
            entry = structs.replace(entry, source=entry.source and folder + entry.source)
            stamp = self._stamp(_name(entry), entry, model.gid)
        own = {
            name: it for name, it in structs.asdict(thing).items() if it != getattr(_BLANK, name)
        }
        own |= {"x": thing.x, "y": thing.y, "class_": thing.user_class or model.user_class}
        merged = structs.replace(model, **own)
        merged.values = model.values | thing.values
        return merged, stamp

    def _stamp(self, name: str, entry: Tileset, gid: int) -> Stamp:
        number = (gid & WITHOUT_FLIPS) - entry.firstgid
        if (place := (entry.source or name, number)) not in self._stamps:
            tileset = self._file(entry.source, Tileset) or entry
            self._stamps[place] = _stamp(f"{name}:{number}", tileset, tileset.tile(number))
        return self._stamps[place]

    def _file(self, path: str, kind: type[P]) -> P | None:
        """The only way to another file. With no `beside`, every one is missing."""
        if path and (path, kind) not in self._files:
            data = self._beside(path) if self._beside and len(self._files) < MAX_FILES else None
            self._files[path, kind] = None
            with suppress(BadFile):
                self._files[path, kind] = data and parse(decode(data)[0], kind)
            if not self._files[path, kind]:
                self.missing[path] = None
        return self._files.get((path, kind)) or None


def _stamp(key: str, tileset: Tileset, tile: TileKind) -> Stamp:
    values = tileset.values | tile.values
    said = stated(tile.user_class, values) + stated(tileset.class_, {})
    if tile.objectgroup and tile.objectgroup.objects:
        said.append(Statement(OBSTACLE, _("collision shape")))
    width = tile.width or tile.imagewidth or tileset.tilewidth
    height = tile.height or tile.imageheight or tileset.tileheight
    size = (width, height) if width and height and tileset.tilerendersize != "grid" else None
    alignment = tileset.objectalignment.replace("unspecified", "") or "bottomleft"
    offset = tileset.tileoffset.x, tileset.tileoffset.y
    return Stamp(key, said, values, alignment, size, offset)


def _name(entry: Tileset) -> str:
    """The same whether or not its file is at hand, so that a choice of tiles holds."""
    return (re.split(r"[/\\]", entry.source)[-1].rsplit(".", 1)[0] or entry.name or "tiles")[:60]
