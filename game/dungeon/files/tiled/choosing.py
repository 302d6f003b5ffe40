"""The admin's say in what an obstacle is."""

from collections import defaultdict
from dataclasses import replace

from django.utils.translation import gettext as _

from game.dungeon.files.reading import excerpt
from game.dungeon.files.sketch import Choice, NeedsChoice, Option, listed
from game.dungeon.files.tiled.planes import MAX_LAYERS, Patch, Plane
from game.dungeon.rules.layout import OBSTACLE, Tile
from game.workshop.files import BadFile

MAX_TILE_OPTIONS = 256


def with_choice(planes: list[Plane], choice: Choice) -> list[Plane]:
    """All that was chosen is an obstacle, whatever the file calls it."""
    keys = {plane.key for name in choice.layers for plane in _called(name, planes)}
    used = _cells_by_tile(planes)
    for tile in choice.tiles:
        if tile not in used:
            raise BadFile(
                _("The map does not use the tile “%(tile)s”. It uses %(tiles)s.")
                % {"tile": excerpt(tile), "tiles": listed(used, most=20)}
            )
    tiles = set(choice.tiles)

    def settle(patch: Patch, plane: Plane) -> Patch:
        chosen = plane.key in keys or (patch.stamp and patch.stamp.key in tiles)
        return replace(patch, mark=OBSTACLE, chosen=True) if chosen else patch

    return [
        replace(
            plane,
            mark=OBSTACLE if plane.key in keys else plane.mark,
            patches=[settle(patch, plane) for patch in plane.patches],
        )
        for plane in planes
    ]


def question(planes: list[Plane], missing: list[str], width: int, height: int) -> NeedsChoice:
    layers = [
        Option(plane.key, plane.key, sorted({cell for it in plane.patches for cell in it.cells}))
        for plane in planes
        if plane.patches
    ]
    by_use = sorted(_cells_by_tile(planes).items(), key=lambda entry: -len(entry[1]))
    tiles = [Option(key, _label(key), sorted(cells)) for key, cells in by_use[:MAX_TILE_OPTIONS]]
    message = _("Nothing in the map says what an obstacle is. Choose among its layers: %(layers)s.")
    message %= {"layers": listed((layer.key for layer in layers), MAX_LAYERS)}
    if missing:
        hint = _("The classes in %(files)s may say, but only if they are embedded in the map.")
        message += " " + hint % {"files": listed(missing)}
    return NeedsChoice(message, layers, tiles, width, height)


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


def _cells_by_tile(planes: list[Plane]) -> dict[str, set[Tile]]:
    cells: defaultdict[str, set[Tile]] = defaultdict(set)
    for plane in planes:
        for patch in plane.patches:
            if patch.stamp:
                cells[patch.stamp.key].update(patch.cells)
    return cells


def _label(key: str) -> str:
    tileset, _colon, number = key.rpartition(":")
    return _("%(tileset)s, tile %(number)s") % {"tileset": tileset, "number": number}
