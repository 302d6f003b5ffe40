"""Things as Tiled's objects: the name is the id, the class the type, and properties the fields."""

import json
from contextlib import suppress
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from game.dungeon.files.tiled.planes import Patch
from game.dungeon.files.tiled.properties import as_property
from game.dungeon.files.tiled.shapes import Window
from game.dungeon.maps.blueprint import MOST_THINGS
from game.dungeon.maps.placing import TYPES, BadThing, read_thing, type_of
from game.dungeon.rules.adventure.things import AnyThing
from game.dungeon.rules.spec_fields import fields_of
from game.workshop.files import BadFile

LAYER = "Things"
_NOT_PROPERTIES = ("id", "type", "x", "y")


def as_object(thing: AnyThing) -> dict[str, Any]:
    """All but its place and its size."""
    fields = msgspec.to_builtins(thing).items()
    return {
        "name": thing.id,
        "type": type_of(thing),
        "properties": [
            as_property(name, json.dumps(it) if isinstance(it, tuple | list | dict) else it)
            for name, it in fields
            if name not in _NOT_PROPERTIES
        ],
    }


def is_thing(patch: Patch) -> bool:
    return patch.thing is not None and LAYER.casefold() in map(str.casefold, patch.plane.path)


def read_things(patches: list[Patch], window: Window) -> tuple[AnyThing, ...]:
    if len(patches) > MOST_THINGS:
        raise BadFile(_("A map holds at most %(most)s things.") % {"most": MOST_THINGS})
    try:
        return tuple(_read(patch, window) for patch in patches)
    except BadThing as bad:
        raise BadFile(str(bad)) from None


def _read(patch: Patch, window: Window) -> AnyThing:
    assert patch.thing
    (x, y), name = patch.cells[0], patch.thing.name.strip()
    place = {"x": x - window.columns.start, "y": y - window.rows.start}
    if not name:
        raise BadFile(_("The thing at (%(x)s, %(y)s) needs a name, which is its id.") % place)
    kind = patch.thing.user_class.strip().lower()
    kinds = {it.name: it.kind for it in fields_of(TYPES[kind])} if kind in TYPES else {}
    fields = {key: _parse(it, kinds.get(key)) for key, it in patch.values.items()}
    return read_thing(fields | place | {"id": name, "type": kind}, strict=False)


def _parse(value: Any, kind: str | None) -> Any:
    """What cannot be parsed is left as it is, for `read_thing` to name."""
    if not isinstance(value, str) or kind == "text":
        return value
    value = value.strip()
    if kind == "pair" and not value.startswith("["):
        return [it.strip() for it in value.split(",")] if value else None
    if kind in ("pair", "list", "part"):
        with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
            return msgspec.json.decode(value)
    return value
