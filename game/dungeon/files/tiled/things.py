"""Things as Tiled's objects: the name is the id, the class the type, and properties the fields."""

import json
import re
from contextlib import suppress
from itertools import count
from typing import Any

import msgspec
from django.utils.text import slugify
from django.utils.translation import gettext as _

from game.dungeon.files.sketch import listed
from game.dungeon.files.tiled.planes import Patch
from game.dungeon.files.tiled.properties import as_property
from game.dungeon.files.tiled.shapes import Window
from game.dungeon.maps.blueprint import MOST_THINGS
from game.dungeon.maps.placing import TYPES, BadThing, read_thing, type_of
from game.dungeon.rules.adventure.things import AnyThing
from game.dungeon.rules.layout import Tile
from game.dungeon.rules.spec_fields import fields_of
from game.dungeon.rules.specs import SLUG
from game.workshop.files import BadFile

LAYER = "Things"
_NOT_PROPERTIES = ("id", "type", "x", "y")
_LONGEST_STEM = 40
_MOST_NOTES = 8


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
    _check_count(patches)
    try:
        return tuple(_read(patch, window) for patch in patches)
    except BadThing as bad:
        raise BadFile(str(bad)) from None


def has_thing_class(patch: Patch) -> bool:
    return patch.thing is not None and _class_of(patch) in TYPES


def read_by_class(patches: list[Patch], window: Window) -> tuple[tuple[AnyThing, ...], list[str]]:
    """For a map that was not exported from here. What does not fit is left out, with a note."""
    _check_count(patches)
    by_tile, ids, notes, unknown = dict[Tile, AnyThing](), set[str](), [], list[str]()
    for patch in patches:
        fields = _known_fields(patch)
        unknown += (it for it in patch.values if it not in fields)
        stem = fields["id"]
        numbered = (f"{stem}-{number}" for number in count(2))
        fields["id"] = next(it for it in numbered if it not in ids) if stem in ids else stem
        try:
            if patch.cells[0] not in window or patch.cells[0] in by_tile:
                raise BadThing(_("“%(id)s” is outside the map, or on another thing.") % fields)
            by_tile[patch.cells[0]] = read_thing(fields | _place(patch, window), strict=False)
            ids.add(fields["id"])
        except BadThing as bad:
            notes.append(_("Left out. %(why)s") % {"why": bad})
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES:] = [_("And %(count)s more.") % {"count": len(notes) - _MOST_NOTES}]
    if unknown:
        notes.append(_("Unknown properties were ignored: %(names)s.") % {"names": listed(unknown)})
    return tuple(by_tile.values()), notes


def _known_fields(patch: Patch) -> dict[str, Any]:
    """People write names in Tiled, so ids and keys are made into slugs."""
    assert patch.thing
    kind, name = _class_of(patch), patch.thing.name.strip()
    own = {it.name: it for it in fields_of(TYPES[kind]) if it.name not in _NOT_PROPERTIES}
    fields: dict[str, Any] = {"name": name or _(TYPES[kind].title)} if "name" in own else {}
    for key in own.keys() & patch.values.keys():
        value = _parse(patch.values[key], own[key].kind)
        is_name = own[key].source in ("keys", "things") and isinstance(value, str)
        fields[key] = (_slug(value) or value) if is_name else value
    return fields | {"id": _slug(name) or kind, "type": kind}


def _slug(name: str) -> str:
    return name if re.match(SLUG, name) else slugify(name)[:_LONGEST_STEM]


def _check_count(patches: list[Patch]) -> None:
    if len(patches) > MOST_THINGS:
        raise BadFile(_("A map holds at most %(most)s things.") % {"most": MOST_THINGS})


def _class_of(patch: Patch) -> str:
    assert patch.thing
    return patch.thing.user_class.strip().lower()


def _place(patch: Patch, window: Window) -> dict[str, int]:
    x, y = patch.cells[0]
    return {"x": x - window.columns.start, "y": y - window.rows.start}


def _read(patch: Patch, window: Window) -> AnyThing:
    assert patch.thing
    place, name = _place(patch, window), patch.thing.name.strip()
    if not name:
        raise BadFile(_("The thing at (%(x)s, %(y)s) needs a name, which is its id.") % place)
    kind = _class_of(patch)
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
