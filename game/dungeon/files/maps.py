"""Maps from and to files, whatever the format."""

from dataclasses import dataclass, replace
from typing import Literal

from django.utils.translation import gettext as _

from game.dungeon.files.reading import decode
from game.dungeon.files.sketch import Choice, Sketch, listed
from game.dungeon.files.text_map import read_text
from game.dungeon.files.tiled.parsing import is_tiled
from game.dungeon.files.tiled.reader import read_tiled
from game.dungeon.files.tiled.tilesets import Beside
from game.dungeon.files.tiled.writer import write_tmj
from game.dungeon.maps.blueprint import BadMap, Blueprint
from game.dungeon.rules.adventure.things import Prop
from game.dungeon.rules.layout import FLOOR, MARK_NAMES, Layout
from game.dungeon.rules.shapes import Rules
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
        if things := self.sketch.things or self.sketch.added:
            lines.append(_("Things: %(count)s") % {"count": len(things)})
        return [*lines, _("Encoding: %(name)s") % {"name": self.encoding}]

    def under(self, rules: Rules) -> "Reading":
        """With these rules, whatever the file and the replaced map say."""
        settings = self.sketch.settings | {"rules": rules}
        return replace(self, sketch=replace(self.sketch, settings=settings))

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
        things = sketch.things
        if things is None:
            things = tuple(
                it
                for it in base.things
                if new.is_floor(it.tile)
                and new.mark_at(it.tile) in (FLOOR, base.layout.mark_at(it.tile))
            )
        replaced = {part for it in sketch.added for part in (it.id, it.tile)}
        things = (*(it for it in things if replaced.isdisjoint((it.id, it.tile))), *sketch.added)
        settings = {"name": name, "things": things} | sketch.settings
        try:
            return base.but(rows=sketch.rows, spots=[*kept, *sketch.spots], **settings)
        except BadMap as bad:
            raise BadFile(str(bad)) from None


def read_map(
    data: bytes,
    choice: Choice = _NO_CHOICE,
    encoding: str = "",
    beside: Beside | None = None,
    by_class: bool = False,
) -> Reading:
    """`beside` fetches tilesets and templates. For an upload it must never read the disk.

    With `by_class`, any of Tiled's objects whose class is a type of thing becomes that thing.
    """
    check_size(data)
    text, encoding = decode(data, encoding, _CODE_PAGES)
    if is_tiled(text):
        return Reading(read_tiled(text, choice, beside, by_class), encoding)
    sketch = read_text(text)
    if choice != _NO_CHOICE:
        sketch.notes.append(_("A text map has no layers or tiles to choose from."))
    return Reading(sketch, encoding)


def lost_by_import(base: Blueprint | None, imported: Blueprint) -> list[str]:
    """A note on the things that the replaced map had, and the imported one lacks. Props last."""
    kept = {it.id for it in imported.things}
    lost = [it for it in (base.things if base else ()) if it.id not in kept]
    if not (ids := [it.id for it in sorted(lost, key=lambda it: isinstance(it, Prop))]):
        return []
    message = _("Things that the file has no place for, and that are removed: %(names)s.")
    return [message % {"names": listed(ids, most=len(ids))}]


def lost_by_export(blueprint: Blueprint, format: Format) -> list[str]:
    """A note on what a file of this format leaves out of an Adventure map."""
    if format == "tmj" or not (blueprint.things or blueprint.rules == "adventure"):
        return []
    message = _(
        "Text holds only the tiles. It leaves out this map’s rules and its things (%(count)s). "
        "A Tiled map (tmj) keeps them."
    )
    return [message % {"count": len(blueprint.things)}]


def write_map(blueprint: Blueprint, format: Format) -> str:
    return write_tmj(blueprint) if format == "tmj" else blueprint.layout.text
