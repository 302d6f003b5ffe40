"""A map as the checker walks it: stretches of floor on which a hero moves at will."""

from collections.abc import Iterator
from typing import NamedTuple

from game.dungeon.rules.adventure import things
from game.dungeon.rules.adventure.grid import Grid, around
from game.dungeon.rules.campaigns.checker.variables import is_gate
from game.dungeon.rules.campaigns.script import Occasion
from game.dungeon.rules.campaigns.story import Story
from game.dungeon.rules.layout import Tile


class Place(NamedTuple):
    map: str
    tile: Tile
    """The first of its tiles."""
    during: Occasion | None = None
    """Set for the moment between a deed and the trigger that it sets off."""


class Floor:
    def __init__(self, story: Story, slug: str) -> None:
        self.map = the_map = story.campaign.maps[slug]
        layout = the_map.layout
        doors = {it.tile for it in the_map.things if isinstance(it, things.Door)}
        solid = {it.tile for it in the_map.things if it.blocks} - doors
        self.arrivals = layout.arrivals
        self.thresholds = {
            it.tile: it
            for it in the_map.things
            if is_gate(story, it) or Occasion("enter", it.id) in story.rules
        }
        """Tiles that cannot be crossed at will. Each is a place of its own."""
        self._shut = Grid(layout, solid, doors)
        self._walk = Grid(layout, solid, set())
        self.place_of = {tile: Place(slug, tile) for tile in self.thresholds}
        left = self._walk.open - self.thresholds.keys()
        for first in layout.floor:
            if first in left:
                self.place_of |= dict.fromkeys(_take_stretch(first, left), Place(slug, first))

    def crossings(self) -> Iterator[tuple[Tile, Tile]]:
        """One step from each place into each of its neighbours."""
        steps = ((tile, beside) for tile in self.thresholds for beside in self._walk.exits(tile))
        both = (it for a, b in steps for it in ((a, b), (b, a)))
        yield from {(self.place_of[a], self.place_of[b]): (a, b) for a, b in both}.values()

    def beside(self, thing: things.AnyThing) -> dict[Place, Tile]:
        """The places from which it can be used, or fought, each with a tile to stand on."""
        if isinstance(thing, things.Foe | things.Plate | things.Trap):
            return {self.place_of[thing.tile]: thing.tile}
        tiles = (it for it in around(thing.tile, 1) if it in self.place_of)
        return {
            self.place_of[it]: it
            for it in tiles
            if self._shut.touches(it, thing.tile)
            or it == thing.tile
            or self._in_line(it, thing.tile)
        }

    def _in_line(self, a: Tile, b: Tile) -> bool:
        """A hero in an open doorway reaches the next door."""
        return a[0] == b[0] or a[1] == b[1]


def _take_stretch(first: Tile, left: set[Tile]) -> list[Tile]:
    """Removes from `left` all that can be walked to from `first`, and returns it."""
    left.remove(first)
    found = [first]
    for x, y in found:
        for tile in (x, y - 1), (x, y + 1), (x + 1, y), (x - 1, y):
            if tile in left:
                left.remove(tile)
                found.append(tile)
    return found
