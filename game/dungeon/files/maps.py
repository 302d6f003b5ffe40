"""Maps from and to files, whatever the format."""

from dataclasses import dataclass
from typing import Literal

from django.utils.translation import gettext as _

from game.dungeon.files.reading import decode
from game.dungeon.files.sketch import Choice, NeedsChoice, NoFloor, Option, Sketch
from game.dungeon.files.text_lines import CYRILLIC
from game.dungeon.files.text_map import read_text
from game.dungeon.files.tiled.parsing import is_tiled
from game.dungeon.files.tiled.reader import read_tiled
from game.dungeon.files.tiled.tilesets import Beside
from game.dungeon.files.tiled.writer import write_tmj
from game.dungeon.maps.blueprint import BadMap, Blueprint, Spot
from game.dungeon.rules.layout import Layout
from game.workshop.files import BadFile, check_size

__all__ = ["Choice", "NeedsChoice", "NoFloor", "Option", "Reading", "read_map", "write_map"]

Format = Literal["text", "tmj"]
_NO_CHOICE = Choice()


@dataclass(frozen=True)
class Reading:
    blueprint: Blueprint
    notes: list[str]
    """Translated sentences about what was ignored or assumed."""


def read_map(
    data: bytes,
    choice: Choice = _NO_CHOICE,
    base: Blueprint | None = None,
    *,
    name: str = "",
    beside: Beside | None = None,
) -> Reading:
    """`base` is the map being replaced, and `name` is for a new one whose file gives it none.

    `beside` fetches the tilesets and templates that a Tiled map names. Never give it for an upload.
    """
    check_size(data)
    text = decode(data, expected=CYRILLIC)
    if is_tiled(text):
        sketch = read_tiled(text, choice, beside)
    else:
        sketch = read_text(text)
        if choice != _NO_CHOICE:
            sketch.notes.append(_("A text map has no layers or tiles to choose from."))
    if not Layout(sketch.rows).floor:
        raise NoFloor(sketch.rows)
    name = " ".join(name.split())[:60] if name.isprintable() else ""
    start = base or Blueprint(sketch.title or name or _("Imported map"), sketch.rows)
    spots = [*_spots_that_stay(start, sketch), *sketch.spots]
    try:
        return Reading(start.but(rows=sketch.rows, spots=spots, **sketch.settings), sketch.notes)
    except BadMap as bad:
        raise BadFile(str(bad)) from None


def write_map(blueprint: Blueprint, format: Format) -> str:
    return write_tmj(blueprint) if format == "tmj" else blueprint.layout.text


def _spots_that_stay(base: Blueprint, sketch: Sketch) -> list[Spot]:
    old, new = base.layout, Layout(sketch.rows)
    return [
        spot
        for spot in (() if sketch.whole else base.spots)
        if new.is_floor(tile := (spot.x, spot.y)) and new.mark_at(tile) == old.mark_at(tile)
    ]
