"""A map's settings and its spots, as Tiled's custom properties."""

from typing import Any

import msgspec
from django.utils.translation import gettext as _

from game.dungeon.files.reading import excerpt
from game.dungeon.maps.blueprint import Blueprint, Spot
from game.dungeon.rules.layout import DOWN, MINION, TREASURE, UP, Tile
from game.workshop.files import BadFile

FORMAT = "dungeons_format"
_PLAIN, _WITH_THINGS = 1, 2
"""Versions. A map takes the first if it can, since release 0.1.0 reads only that."""
_SETTINGS = {
    field.name: field.type
    for field in msgspec.structs.fields(Blueprint)
    if field.name not in ("rows", "spots", "things", "version")
}
_DETAILS = {field.name: field.type for field in msgspec.structs.fields(Spot)}
_DETAILS_OF = {
    MINION: ("minion", "level", "seconds"),
    TREASURE: ("item", "seconds"),
    DOWN: ("to",),
    UP: ("to",),
}


def of_map(blueprint: Blueprint) -> list[dict[str, Any]]:
    values = {name: getattr(blueprint, name) for name in _SETTINGS} | {
        "minions": ", ".join(blueprint.minions),
        "loot": ", ".join(f"{kind}={weight}" for kind, weight in blueprint.loot.items()),
        "keys": "\n".join(f"{slug}={name}" for slug, name in blueprint.keys.items()),
    }
    version = _WITH_THINGS if has_things_layer(blueprint) else _PLAIN
    return [as_property(name, value) for name, value in {FORMAT: version, **values}.items()]


def has_things_layer(blueprint: Blueprint) -> bool:
    return blueprint.rules == "adventure" or bool(blueprint.things)


def of_spot(spot: Spot, mark: str) -> list[dict[str, Any]]:
    values = {name: getattr(spot, name) for name in _DETAILS_OF[mark]}
    return [as_property(name, value) for name, value in values.items() if value is not None]


def as_property(name: str, value: str | float | None) -> dict[str, Any]:
    if isinstance(value, int | float):
        return {"name": name, "type": type(value).__name__, "value": value}
    return {"name": name, "type": "string", "value": value or ""}


class Properties:
    """A bad value is an error in an export. In any other map it may be meant for another game."""

    def __init__(self, of_map: dict[str, Any]) -> None:
        self.exported = FORMAT in of_map
        self.ignored: list[str] = []
        self.has_things_layer = of_map.get(FORMAT) in (_WITH_THINGS, str(_WITH_THINGS))
        if not self.has_things_layer and of_map.get(FORMAT, _PLAIN) not in (_PLAIN, str(_PLAIN)):
            raise BadFile(_("A newer version of Dungeons Online exported this map. Upgrade first."))
        self.settings = self._read(of_map, _SETTINGS)
        self.tells_of_things = self.has_things_layer or (self.exported and "keys" in of_map)
        """An export of release 0.1.0 does not, so a map that it replaces keeps its own."""

    def spot(self, tile: Tile, mark: str, values: dict[str, Any]) -> Spot | None:
        types = {name: _DETAILS[name] for name in _DETAILS_OF.get(mark, ())}
        # Cut, since one tile's endless value would be read again for each cell that shows it.
        short = {name: _cut(values[name]) for name in types if name in values}
        details = self._read(short, types)
        return Spot(*tile, **details) if set(details.values()) - {None} else None

    def _read(self, values: dict[str, Any], types: dict[str, Any]) -> dict[str, Any]:
        read = {}
        for name in filter(values.__contains__, types):
            try:
                read[name] = msgspec.convert(_parse(name, values[name]), types[name], strict=False)
            except msgspec.ValidationError:
                value = values[name] if isinstance(values[name], str | int | float) else "…"
                about = {"name": name, "value": excerpt(str(value))}
                if self.exported:
                    message = _("The property “%(name)s” cannot be “%(value)s”.")
                    raise BadFile(message % about) from None
                self.ignored.append("{name}={value}".format(**about))
        return read


def _cut(value: Any) -> Any:
    return value[:100] if isinstance(value, str | list) else value


def _parse(name: str, value: Any) -> Any:
    if isinstance(value, list):
        entries = [str(it.get("value") if isinstance(it, dict) else it) for it in value]
        value = ("\n" if name == "keys" else ",").join(entries)
    if not isinstance(value, str):
        return value
    if name == "keys":
        return _pairs(value.splitlines())
    if name not in ("minions", "loot"):
        return value.strip() or None
    entries = [entry.strip() for entry in value.split(",") if entry.strip()]
    return entries if name == "minions" else _pairs(entries)


def _pairs(entries: list[str]) -> dict[str, str]:
    pairs = (entry.partition("=") for entry in entries if entry.strip())
    return {slug.strip(): value.strip() for slug, _sign, value in pairs}
