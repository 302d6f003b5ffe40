"""Reading a map's file for an editor. It saves nothing: the admin sees the result first."""

from dataclasses import replace
from pathlib import PureWindowsPath
from typing import Any

import msgspec
from django.http import HttpRequest
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from game.core.contract import Json
from game.dungeon.admin.endpoints import read
from game.dungeon.files.maps import Reading, lost_by_import, read_map
from game.dungeon.files.reading import ENCODINGS
from game.dungeon.files.sketch import Choice
from game.dungeon.maps.blueprint import Blueprint
from game.dungeon.rules.adventure.things import Chest, Door
from game.dungeon.rules.layout import DOWN, FLOOR, MARKS, MINION, TREASURE, UP
from game.workshop.files import FILE_BYTES, BadFile

_NOT_IN_CAMPAIGNS = str.maketrans(dict.fromkeys((MINION, TREASURE, DOWN, UP), FLOOR))


class Import(msgspec.Struct, forbid_unknown_fields=True):
    base: dict[str, Any] | None = None
    """The map in the editor, whose settings stay. It may have no name yet."""
    choice: Choice = Choice()
    name: str = ""
    encoding: str = ""

    def __post_init__(self) -> None:
        marks = {*self.choice.layers.values(), *self.choice.tiles.values()}
        if marks - set(MARKS) or self.encoding not in ("", *ENCODINGS):
            raise ValueError("unknown mark or encoding")


def preview(request: HttpRequest, in_campaign: bool = False) -> Json:
    asked = read(request.POST.get("options", "{}"), Import)
    if not (file := request.FILES.get("file")):
        raise BadFile(_("Choose a file, or paste a map."))
    others = {it.name: it.read(FILE_BYTES) for it in request.FILES.getlist("others")}
    data, choice = file.read(FILE_BYTES + 1), asked.choice
    reading = read_map(
        data, choice, asked.encoding, lambda it: others.get(PureWindowsPath(it).name), in_campaign
    )
    reading = _for_campaign(reading) if in_campaign else reading
    sketch = reading.sketch
    answer: Json = {"rows": sketch.rows, "report": reading.report, "notes": sketch.notes}
    # They are large, and the page keeps them while the admin chooses.
    answer |= {"options": sketch.options} if choice == Choice() else {}
    # A campaign may have more keys than a map, and the page keeps them all.
    base = _base(asked.base | {"keys": {}} if asked.base and in_campaign else asked.base)
    try:
        blueprint = reading.blueprint(base, asked.name)
    except BadFile as unusable:
        return answer | {"problem": str(unusable)}
    if in_campaign:
        blueprint = _with_new_keys(blueprint, (asked.base or {}).get("keys"))
    notes = [*lost_by_import(base, blueprint), *sketch.notes]
    return answer | {"blueprint": blueprint.json, "notes": notes}


def _for_campaign(reading: Reading) -> Reading:
    sketch = reading.under("adventure").sketch
    rows = tuple(row.translate(_NOT_IN_CAMPAIGNS) for row in sketch.rows)
    note = _(
        "Tiles marked as minions, treasure or stairs become floor. "
        "In a campaign, place monsters, chests and portals instead."
    )
    notes = [note] * (rows != tuple(sketch.rows)) + sketch.notes
    return replace(reading, sketch=replace(sketch, rows=rows, notes=notes))


def _with_new_keys(blueprint: Blueprint, known: Any) -> Blueprint:
    """A key that the campaign lacks is named after its slug."""
    slugs = (it.key for it in blueprint.things if isinstance(it, Door | Chest) and it.key)
    new = (it for it in slugs if not isinstance(known, dict) or it not in known)
    names = {it: capfirst(it.replace("-", " ").strip()) or it for it in new}
    return msgspec.structs.replace(blueprint, keys=names | dict(blueprint.keys))


def _base(given: dict[str, Any] | None) -> Blueprint | None:
    if given is None or str(given.get("name", "")).strip():
        return None if given is None else Blueprint.read(given)
    return msgspec.structs.replace(Blueprint.read(given | {"name": "?"}), name="")
