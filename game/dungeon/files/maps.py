"""Maps from and to files, whatever the format."""

from dataclasses import dataclass
from typing import Literal

from django.utils.translation import gettext as _

from game.dungeon.files.reading import decode
from game.dungeon.files.sketch import Choice, Sketch
from game.dungeon.files.text_map import read_text
from game.dungeon.files.tiled.parsing import is_tiled
from game.dungeon.files.tiled.reader import read_tiled
from game.dungeon.files.tiled.tilesets import Beside
from game.dungeon.files.tiled.writer import write_tmj
from game.dungeon.maps.blueprint import BadMap, Blueprint
from game.dungeon.rules.layout import FLOOR, MARK_NAMES, Layout
from game.workshop.files import BadFile, check_size

Format = Literal["text", "tmj"]
# A map has too few letters to tell more apart: with KOI8-R among them, Windows's М is misread.
_CODE_PAGES = ("cp1251", "cp1252", "cp866")
_NO_CHOICE = Choice()


@dataclass(frozen=True)
class Reading:
    sketch: Sketch
    encoding: str

    @property
    def report(self) -> list[str]:
        """The count of each mark, and where it came from."""
        tiles, sources, lines = "".join(self.sketch.rows), self.sketch.sources.most_common(), []
        for mark, name in MARK_NAMES.items():
            parts = [f"{source}: {n}" for (it, source), n in sources if it == mark != FLOOR]
            origin = " — " + "; ".join(parts[:8] + ["…"] * (len(parts) > 8)) if parts else ""
            lines.append(f"{_(name)}: {tiles.count(mark)}{origin}")
        return [*lines, _("Encoding: %(name)s") % {"name": self.encoding}]

    def blueprint(self, base: Blueprint | None = None, name: str = "") -> Blueprint:
        """`base` is the map being replaced, and `name` is for one that has none, nor a title."""
        sketch, new = self.sketch, Layout(self.sketch.rows)
        if sketch.question:
            raise BadFile(sketch.question)
        base = base or Blueprint("", sketch.rows)
        name = " ".join(name.split())[:60] if name.isprintable() else ""
        name = base.name or sketch.title or name or _("Imported map")
        kept = [
            spot
            for spot in (() if sketch.whole else base.spots)
            if new.is_floor(at := (spot.x, spot.y)) and new.mark_at(at) == base.layout.mark_at(at)
        ]
        settings = {"name": name} | sketch.settings
        try:
            return base.but(rows=sketch.rows, spots=[*kept, *sketch.spots], **settings)
        except BadMap as bad:
            raise BadFile(str(bad)) from None


def read_map(
    data: bytes, choice: Choice = _NO_CHOICE, encoding: str = "", beside: Beside | None = None
) -> Reading:
    """`beside` fetches tilesets and templates. For an upload it must never read the disk."""
    check_size(data)
    text, encoding = decode(data, encoding, _CODE_PAGES)
    if is_tiled(text):
        return Reading(read_tiled(text, choice, beside), encoding)
    sketch = read_text(text)
    if choice != _NO_CHOICE:
        sketch.notes.append(_("A text map has no layers or tiles to choose from."))
    return Reading(sketch, encoding)


def write_map(blueprint: Blueprint, format: Format) -> str:
    return write_tmj(blueprint) if format == "tmj" else blueprint.layout.text
