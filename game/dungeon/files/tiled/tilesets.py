"""Tilesets and templates, which may be in other files."""

import re
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec

from game.dungeon.files.reading import decode
from game.dungeon.files.tiled import words
from game.dungeon.files.tiled.cells import WITHOUT_FLIPS
from game.dungeon.files.tiled.document import Object, Template, TileKind, Tileset
from game.dungeon.files.tiled.parsing import P, parse
from game.workshop.files import BadFile

Beside = Callable[[str], bytes | None]
"""Gives the file at a path that a map names, or None."""

MAX_FILES = 100
_BLANK = Object()


@dataclass(frozen=True)
class Stamp:
    """One tile of one tileset."""

    key: str
    mark: str | None
    alignment: str
    values: dict[str, Any]


class Neighbours:
    """The only way to another file. With no `beside`, every one is missing."""

    def __init__(self, beside: Beside | None) -> None:
        self._beside = beside
        self._read: dict[tuple[str, type], Any] = {}
        self.missing: dict[str, None] = {}

    def get(self, path: str, kind: type[P]) -> P | None:
        if (path, kind) not in self._read:
            data = self._beside(path) if self._beside and len(self._read) < MAX_FILES else None
            try:
                self._read[path, kind] = parse(decode(data), kind) if data else None
            except BadFile:
                self._read[path, kind] = None
        found: P | None = self._read[path, kind]
        if found is None:
            self.missing[path] = None
        return found


class _Sheet:
    """A tileset, which is fetched when a tile of it is first met."""

    def __init__(self, entry: Tileset, name: str, neighbours: Neighbours) -> None:
        self.first, self.name = entry.firstgid, name
        self._entry, self._neighbours = entry, neighbours

    @cached_property
    def _tileset(self) -> Tileset:
        source = self._entry.source
        return (self._neighbours.get(source, Tileset) if source else None) or self._entry

    @cached_property
    def _kinds(self) -> dict[int, TileKind]:
        tiles = self._tileset.tiles
        kinds = dict(tiles) if isinstance(tiles, dict) else {tile.id: tile for tile in tiles}
        for number, values in self._tileset.tileproperties.items():
            kinds[number] = msgspec.structs.replace(
                kinds.get(number, TileKind()), properties=values
            )
        return kinds

    def stamp(self, gid: int) -> Stamp:
        kind = self._kinds.get(gid - self.first)
        alignment = self._tileset.objectalignment.replace("unspecified", "") or "bottomleft"
        mark = words.mark_of(kind, kind.user_class) if kind else None
        return Stamp(
            f"{self.name}:{gid - self.first}", mark, alignment, kind.values if kind else {}
        )


class Tilesets:
    def __init__(self, entries: list[Tileset], beside: Beside | None) -> None:
        self.neighbours = Neighbours(beside)
        self._stamps: dict[int, Stamp] = {}
        self._of_templates: dict[str, _Sheet] = {}
        sheets = {"": _Sheet(Tileset(firstgid=0), "?", self.neighbours)}
        for entry in sorted(entries, key=lambda entry: entry.firstgid):
            name = _name(entry)
            name += f"@{entry.firstgid}" * (name in sheets)
            sheets[name] = _Sheet(entry, name, self.neighbours)
        self._sheets = list(sheets.values())

    def stamp(self, gid: int) -> Stamp:
        if gid not in self._stamps:
            at = bisect_right(self._sheets, gid, key=lambda sheet: sheet.first)
            self._stamps[gid] = self._sheets[at - 1].stamp(gid)
        return self._stamps[gid]

    def resolve(self, thing: Object) -> tuple[Object, Stamp | None]:
        """With what it takes from its template, and its tile if it shows one."""
        stamp = self.stamp(thing.gid & WITHOUT_FLIPS) if thing.gid else None
        template = self.neighbours.get(thing.template, Template) if thing.template else None
        if template is None:
            return thing, stamp
        model = template.object
        if model.gid and template.tileset and not stamp:
            stamp = self._sheet_of(thing.template, template.tileset).stamp(
                model.gid & WITHOUT_FLIPS
            )
        own = {
            name: value
            for name, value in msgspec.structs.asdict(thing).items()
            if value != getattr(_BLANK, name) or name in ("x", "y")
        }
        own["class_"] = thing.user_class or model.user_class
        own["properties"] = model.values | thing.values
        return msgspec.structs.replace(model, **own), stamp

    def _sheet_of(self, template: str, entry: Tileset) -> _Sheet:
        if template not in self._of_templates:
            folder = template[: template.rfind("/") + 1]
            entry = msgspec.structs.replace(entry, source=entry.source and folder + entry.source)
            self._of_templates[template] = _Sheet(entry, _name(entry), self.neighbours)
        return self._of_templates[template]


def _name(entry: Tileset) -> str:
    """The same whether or not its file is at hand, so that a choice of tiles holds."""
    return (re.split(r"[/\\]", entry.source)[-1].rsplit(".", 1)[0] or entry.name or "tiles")[:60]
