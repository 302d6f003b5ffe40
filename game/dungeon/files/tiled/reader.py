"""Turns what a Tiled map shows into marks."""

from dataclasses import replace

from django.utils.translation import gettext as _

from game.dungeon.files.reading import excerpt
from game.dungeon.files.sketch import Choice, Sketch, check_sides, listed
from game.dungeon.files.tiled import choosing
from game.dungeon.files.tiled.document import Map
from game.dungeon.files.tiled.parsing import parse
from game.dungeon.files.tiled.planes import Patch, Plane, planes_of
from game.dungeon.files.tiled.properties import Properties
from game.dungeon.files.tiled.shapes import Window
from game.dungeon.files.tiled.tilesets import Beside, Tilesets
from game.dungeon.maps.blueprint import Spot
from game.dungeon.rules.layout import FLOOR, OBSTACLE, Tile
from game.workshop.files import BadFile


def read_tiled(text: str, choice: Choice, beside: Beside | None) -> Sketch:
    document = parse(text, Map)
    _check_header(document)
    properties = Properties(document.values)
    tilesets = Tilesets(document.tilesets, beside)
    drawn = planes_of(document, tilesets)
    window = _extent(drawn) if document.infinite else _whole(document)
    width, height = len(window.columns), len(window.rows)
    check_sides(width, height)
    drawn = choosing.with_choice(drawn, choice)
    planes = [_seen_through(window, plane) for plane in drawn]
    missing = list(tilesets.neighbours.missing)
    if not (properties.exported or _tells_obstacles(planes)):
        raise choosing.question(planes, missing, width, height)

    marks, spots = _paint(planes, properties)
    rows = tuple("".join(marks.get((x, y), FLOOR) for x in range(width)) for y in range(height))
    remarks = {
        _("Read as obstacles: %(names)s."): [
            plane.key for plane in planes if plane.mark == OBSTACLE and not properties.exported
        ],
        _("Hidden, and read all the same: %(names)s."): [
            plane.key for plane in planes if not plane.visible and any(_marks(plane))
        ],
        _("Hidden, and ignored: %(names)s."): [
            plane.key for plane in planes if not plane.visible and not any(_marks(plane))
        ],
        _("Tiles and objects with no known class were ignored in %(names)s."): [
            plane.key for plane in planes if plane.visible and not all(_marks(plane))
        ],
        _("What lies outside the map was ignored in %(names)s."): [
            plane.key for plane in drawn if _overhangs(window, plane)
        ],
        _("Not at hand, so the classes and shapes in them are unknown: %(names)s."): missing,
        _("Properties with unfit values were ignored: %(names)s."): properties.ignored,
    }
    notes = [note % {"names": listed(names)} for note, names in remarks.items() if names]
    if document.infinite:
        note = _("The infinite map was cut to what is drawn on it, %(width)s by %(height)s tiles.")
        notes.append(note % {"width": width, "height": height})
    return Sketch(rows, notes, settings=properties.settings, spots=spots, whole=properties.exported)


def _check_header(document: Map) -> None:
    if document.orientation != "orthogonal":
        raise BadFile(
            _("The map is %(orientation)s. Only orthogonal maps, of square cells, can be played.")
            % {"orientation": excerpt(document.orientation)}
        )
    if not document.infinite:
        check_sides(document.width, document.height)
        if not (document.width and document.height):
            raise BadFile(_("The map has no width or no height."))


def _whole(document: Map) -> Window:
    return Window(range(document.width), range(document.height))


def _extent(planes: list[Plane]) -> Window:
    """It does not depend on the admin's choice, so that a preview of each option holds."""
    patches = [(plane, patch) for plane in planes for patch in plane.patches]
    telling = [patch for plane, patch in patches if not patch.thing or _mark(plane, patch)]
    cells = {cell for patch in telling or [it for _plane, it in patches] for cell in patch.cells}
    if not cells:
        raise BadFile(_("Nothing is drawn on the map."))
    return Window(*(range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True)))


def _seen_through(window: Window, plane: Plane) -> Plane:
    left, top = window.columns.start, window.rows.start
    patches = (
        replace(patch, cells=[(x - left, y - top) for x, y in patch.cells if (x, y) in window])
        for patch in plane.patches
    )
    return replace(plane, patches=[patch for patch in patches if patch.cells])


def _overhangs(window: Window, plane: Plane) -> bool:
    meant = (patch for patch in plane.patches if _mark(plane, patch))
    return any(cell not in window for patch in meant for cell in patch.cells)


def _mark(plane: Plane, patch: Patch) -> str | None:
    """Collision layers are usually hidden, so a hidden one counts if its name says what it is."""
    if plane.mark not in (None, FLOOR):
        return plane.mark if patch.mark in (None, FLOOR) else patch.mark
    shown = plane.visible and (patch.thing is None or patch.thing.visible)
    return patch.mark or plane.mark if shown or patch.chosen else None


def _marks(plane: Plane) -> list[str | None]:
    return [_mark(plane, patch) for patch in plane.patches]


def _tells_obstacles(planes: list[Plane]) -> bool:
    """A map that has none tells so by an empty layer for them, or by a class for everything."""
    if any(plane.mark == OBSTACLE or OBSTACLE in _marks(plane) for plane in planes):
        return True
    return all(
        _mark(plane, patch) not in (None, FLOOR) or patch.mark == FLOOR
        for plane in planes
        for patch in plane.patches
    )


def _rank(plane: Plane, patch: Patch) -> int:
    """What ranks higher covers what ranks lower. Among equals the upper layer does."""
    if _mark(plane, patch) not in (FLOOR, OBSTACLE):
        return 3
    if patch.chosen or plane.mark == OBSTACLE or (patch.thing and patch.mark == OBSTACLE):
        return 2
    return 1 if patch.mark else 0


def _paint(planes: list[Plane], properties: Properties) -> tuple[dict[Tile, str], tuple[Spot, ...]]:
    marks: dict[Tile, str] = {}
    tops: dict[Tile, Patch] = {}
    strokes = [(plane, patch) for plane in planes for patch in plane.patches]
    for plane, patch in sorted(strokes, key=lambda stroke: _rank(*stroke)):
        if mark := _mark(plane, patch):
            marks |= dict.fromkeys(patch.cells, mark)
            tops |= dict.fromkeys(patch.cells, patch)
    spots = (properties.spot(cell, marks[cell], patch.values) for cell, patch in tops.items())
    return marks, tuple(filter(None, spots))
