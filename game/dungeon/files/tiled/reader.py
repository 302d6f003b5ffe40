"""Turns what a Tiled map shows into marks. Whatever says that a cell is an obstacle prevails."""

from collections import Counter, defaultdict
from itertools import chain, filterfalse
from math import dist

from django.utils.translation import gettext as _

from game.dungeon.files.reading import excerpt
from game.dungeon.files.sketch import Choice, Options, Sketch, check_sides, listed
from game.dungeon.files.tiled.document import Map
from game.dungeon.files.tiled.parsing import parse
from game.dungeon.files.tiled.planes import MAX_LAYERS, Patch, Plane, cut_up
from game.dungeon.files.tiled.properties import Properties
from game.dungeon.files.tiled.shapes import Window
from game.dungeon.files.tiled.things import has_thing_class, is_thing, read_by_class, read_things
from game.dungeon.files.tiled.tilesets import Beside, Tilesets
from game.dungeon.files.words import DOUBT, Statement
from game.dungeon.rules.layout import FLOOR, OBSTACLE, Tile
from game.workshop.files import BadFile

MAX_TILE_OPTIONS = 256
Remarks = defaultdict[str, list[str]]
"""The names that each note is about."""


def read_tiled(text: str, choice: Choice, beside: Beside | None, by_class: bool = False) -> Sketch:
    document = parse(text, Map)
    _check_header(document)
    properties, tilesets = Properties(document.values), Tilesets(document.tilesets, beside)
    planes, patches = cut_up(document, tilesets)
    remarks, layers = Remarks(list), [plane for plane in planes if not plane.picture]
    window = _extent(document, patches)
    placed, classed = list[Patch](), list[Patch]()
    if properties.has_things_layer:
        placed, patches = [*filter(is_thing, patches)], [*filterfalse(is_thing, patches)]
    elif by_class:
        classed = [*filter(has_thing_class, patches)]
        patches = [*filterfalse(has_thing_class, patches)]
    elif properties.settings.get("rules") == "adventure":
        note = _("The objects of %(names)s are things only if the map’s “dungeons_format” is 2.")
        remarks[note] += [it.plane.key for it in patches if is_thing(it)]
    things = read_things(placed, window) if properties.tells_of_things else None
    added, left_out = read_by_class(classed, window)
    _settle(layers, patches, choice, remarks)
    options = _crop(patches, window, remarks)
    tops = _paint(patches, remarks)
    for thing in added:
        # A door is often drawn over its wall.
        tops.pop(thing.tile, None)
    marks = {cell: patch.mark for cell, patch in tops.items()}
    width, height = range(len(window.columns)), range(len(window.rows))
    rows = tuple("".join(marks.get((x, y)) or FLOOR for x in width) for y in height)
    spots = (properties.spot(at, it.mark or FLOOR, it.values) for at, it in tops.items())
    settings, fixed = properties.settings, tuple(filter(None, spots))
    doubts = [
        said.label
        for patch in patches
        for said in patch.statements
        if said.mark == DOUBT and any(marks.get(cell) != OBSTACLE for cell in patch.area)
    ]
    remarks |= {
        _("Not read as obstacles, though they may be: %(names)s."): doubts,
        _("Picture layers cannot be read: %(names)s."): [it.key for it in planes if it.picture],
        _("These are missing, so their obstacles are unknown: %(names)s."): [*tilesets.missing],
        _("Properties with unfit values were ignored: %(names)s."): properties.ignored,
    }
    notes = left_out + [note % {"names": listed(names)} for note, names in remarks.items() if names]
    notes += [_("The infinite map was cut to what is drawn on it.")] * document.infinite
    chosen = {*choice.layers.values(), *choice.tiles.values()}
    answered = properties.exported or OBSTACLE in chosen or FLOOR in chosen
    question = "" if answered else _question(layers, patches, doubts, [*tilesets.missing])
    sources = Counter((patch.mark or FLOOR, patch.source) for patch in tops.values())
    whole = properties.exported
    return Sketch(
        rows, notes, sources, "", settings, fixed, whole, question, options, things, added
    )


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


def _extent(document: Map, patches: list[Patch]) -> Window:
    """It does not depend on the admin's choice, so that a preview of each option holds."""
    if not document.infinite:
        return Window(range(document.width), range(document.height))
    telling = [it for it in patches if not it.thing or it.statements]
    if not (cells := {cell for patch in telling or patches for cell in patch.area}):
        raise BadFile(_("Nothing is drawn on the map."))
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
    check_sides(len(columns), len(rows))
    return Window(columns, rows)


def _settle(layers: list[Plane], patches: list[Patch], choice: Choice, remarks: Remarks) -> None:
    """Gives each patch its one mark. The admin's choice replaces what the file says of it."""
    chosen = {it.key: mark for name, mark in choice.layers.items() for it in _called(name, layers)}
    used = dict.fromkeys(patch.key for patch in patches)
    if unused := choice.tiles.keys() - used:
        message = _("The map does not use the tile %(tile)s. It uses %(tiles)s.")
        raise BadFile(message % {"tile": listed(unused, 1), "tiles": listed(used, most=20)})
    for patch in patches:
        plane, notes = patch.plane, []
        if marks := [it for it in (choice.tiles.get(patch.key), chosen.get(plane.key)) if it]:
            if OBSTACLE in _marks(patch.statements) and OBSTACLE not in marks:
                notes.append(_("Your choice takes obstacles out of %(names)s."))
            patch.statements = [Statement(mark, _("your choice")) for mark in marks]
        telling = [it for it in patch.statements if it.mark not in (FLOOR, DOUBT)]
        hidden = not marks and (not plane.visible or (patch.thing and patch.thing.visible is False))
        said = min(telling, key=lambda it: it.mark != OBSTACLE, default=None)
        if not patch.statements:
            notes.append(_("Tiles with no known meaning became floor in %(names)s."))
        elif said and hidden and said.mark not in (OBSTACLE, *_marks(plane.statements)):
            notes.append(_("Hidden, and ignored: %(names)s."))
        elif said:
            patch.mark, patch.source = said.mark, f"{listed([plane.key])}, {said.why}"
            if hidden:
                notes.append(_("Hidden, and read all the same: %(names)s."))
            if patch.displaced:
                notes.append(_("Large or shifted tiles count where they are drawn: %(names)s."))
            if said.mark == OBSTACLE and len(_marks(telling)) > 1:
                notes.append(_("Obstacles stand in place of other marks of %(names)s."))
        for note in notes:
            remarks[note].append(plane.key)


def _marks(statements: list[Statement]) -> set[str]:
    return {it.mark for it in statements}


def _crop(patches: list[Patch], window: Window, remarks: Remarks) -> Options:
    """Moves the patches into the map's own coordinates, and gives the options that they make."""
    left, top = window.columns.start, window.rows.start
    layers, tiles = defaultdict[str, list[Tile]](list), defaultdict[str, list[Tile]](list)
    for patch in patches:
        area = {(x - left, y - top) for x, y in patch.area if (x, y) in window}
        if patch.mark and len(area) < len(patch.area):
            note = _("What lies outside the map was ignored in %(names)s.")
            remarks[note].append(patch.plane.key)
        patch.area, patch.cells = area, [(x - left, y - top) for x, y in patch.cells]
        layers[patch.plane.key] += area
        tiles[patch.key] += area
    commonest = sorted(tiles.items(), key=lambda it: -len(it[1]))[:MAX_TILE_OPTIONS]
    return {"layers": layers, "tiles": dict(commonest)}


def _paint(patches: list[Patch], remarks: Remarks) -> dict[Tile, Patch]:
    """The patch that gives each cell its mark: obstacles first, then from the top layer down."""
    tops = {cell: patch for patch in patches if patch.mark == OBSTACLE for cell in patch.area}
    for patch in (it for it in reversed(patches) if it.mark not in (None, OBSTACLE)):
        cells = [cell for cell in patch.cells if cell in patch.area]
        if patch.thing:
            # However large, an object is one mark, on the free cell nearest to its middle.
            middle = patch.cells[0]
            cells = sorted(patch.area, key=lambda it: (it in tops, dist(it, middle), it))[:1]
        for mark in {tops.setdefault(cell, patch).mark for cell in cells} - {patch.mark}:
            if mark == OBSTACLE:
                note = _("Obstacles stand in place of other marks of %(names)s.")
            else:
                note = _("Marks on higher layers cover some of those of %(names)s.")
            remarks[note].append(patch.plane.key)
    return tops


def _question(
    layers: list[Plane], patches: list[Patch], doubts: list[str], missing: list[str]
) -> str:
    if doubts:
        message = _("It is not clear whether these are obstacles: %(names)s.")
        return message % {"names": listed(doubts)}
    # A map that has no obstacles says so by an empty layer for them, or by a class for everything.
    said = chain(*(it.statements for it in layers), *(it.statements for it in patches))
    classed = all(patch.mark or patch.statements != patch.plane.statements for patch in patches)
    if classed or OBSTACLE in _marks([*said]):
        return ""
    message = _("Nothing in the map says what an obstacle is. Choose among its layers: %(layers)s.")
    message %= {"layers": listed((patch.plane.key for patch in patches), MAX_LAYERS)}
    hint = _("The answer may be in %(files)s. Add them to the map, or embed them.")
    return f"{message} {hint % {'files': listed(missing)}}" if missing else message


def _called(name: str, planes: list[Plane]) -> list[Plane]:
    """By its key, or else by its own name or a group's, and only then in any letter case."""
    for spell in (str, str.casefold):
        wanted = spell(" ".join(name.split()))
        found = [plane for plane in planes if spell(plane.key) == wanted] or [
            plane
            for plane in planes
            if wanted in map(spell, plane.path) or spell(plane.key).startswith(wanted + "/")
        ]
        if found:
            return found
    raise BadFile(
        _("The map has no layer “%(name)s”. Its layers are %(layers)s.")
        % {"name": excerpt(name), "layers": listed((plane.key for plane in planes), MAX_LAYERS)}
    )
