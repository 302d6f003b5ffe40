"""What may spoil a map for its players. None of it stops the map from being published."""

from collections.abc import Container, Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from game.dungeon.maps.blueprint import Blueprint
from game.dungeon.rules import reach
from game.dungeon.rules.layout import ARRIVAL, DOWN, FLOOR, UP, Layout, Tile

_TILES_SHOWN = 5


@dataclass(frozen=True)
class Problem:
    code: str
    message: str
    tiles: list[Tile]

    def __str__(self) -> str:
        shown = [f"({x}, {y})" for x, y in self.tiles[:_TILES_SHOWN]]
        return " ".join([self.message, *shown, *["…"] * (len(self.tiles) > _TILES_SHOWN)])


def problems(blueprint: Blueprint, other_maps: Container[str]) -> list[Problem]:
    """`other_maps` holds the slugs of the published maps that stairs can lead to."""
    return [*_of_ground(blueprint.layout), *_of_ways(blueprint, other_maps)]


def _of_ground(layout: Layout) -> Iterator[Problem]:
    regions = reach.regions(layout)
    if layout.arrivals:
        main = next(region for region in regions if layout.arrivals[0] in region)
    else:
        main = max(regions, key=len)
    if tiles := [tile for tile in layout.floor if tile not in main]:
        yield Problem("cut_off", _("Walls cut some floor off from where heroes arrive."), tiles)
    cells = {tile for region in regions if len(region) == 1 for tile in region}
    if tiles := [tile for tile in layout.arrivals if tile in cells]:
        yield Problem("no_room", _("No room to arrive: a hero cannot take a step."), tiles)
    if not layout.marked(ARRIVAL + FLOOR):
        yield Problem("no_room", _("No room to arrive: no arrival tile and no bare floor."), [])


def _of_ways(blueprint: Blueprint, other_maps: Container[str]) -> Iterator[Problem]:
    layout = blueprint.layout
    links = {DOWN: blueprint.down_to, UP: blueprint.up_to}
    own = {(spot.x, spot.y): spot.to for spot in blueprint.spots}
    targets = {tile: own.get(tile) or links[layout.mark_at(tile)] or "" for tile in layout.stairs}
    if tiles := [tile for tile, target in targets.items() if target not in other_maps]:
        yield Problem("leads_nowhere", _("Some stairs lead nowhere."), tiles)
    if blueprint.descend and (blueprint.down_to or "") not in other_maps:
        yield Problem("no_descent", _("“Descend” is on, but leads to no published map."), [])
