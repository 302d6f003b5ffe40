"""Maps on which bots meet a boss and nothing else."""

from dataclasses import replace

from game.dungeon.rules.adventure import things
from game.dungeon.rules.adventure.bots.routes import route
from game.dungeon.rules.adventure.grid import Grid, within
from game.dungeon.rules.kinds import Content
from game.dungeon.rules.layout import Layout
from game.dungeon.rules.things import Arrival, marked_on

_START_DISTANCE = 9
"""Beyond the farthest at which a monster can notice a hero."""
_HALL = """
    . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . .
    . . . . . . . # . . . . . # . . . .
    . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . .
    @ . . . . . . . . . . . . . . # . .
    . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . .
    . . . . . . . # . . . . . # . . . .
    . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . .
"""


def of(content: Content) -> dict[str, Content]:
    """By the slug of each boss that is placed on the map: the map with no other monsters.

    Its one level is the boss's, its doors and chests are gone, and heroes arrive near the boss.
    """
    catalog, found = content.catalog, dict[str, Content]()
    for thing in content.map.adventure_things:
        if isinstance(thing, things.PlacedMonster | things.PlacedPack):
            pack = catalog.packs.get(thing.kind) if isinstance(thing, things.PlacedPack) else None
            for slug in pack.members if pack else [thing.kind]:
                if slug in catalog.monsters and catalog.monsters[slug].role == "boss":
                    found.setdefault(slug, _alone(content, thing))
    return found


def hall(content: Content, boss: str, level: int) -> Content:
    """A plain room with five pillars, for a boss that no map has."""
    layout, placed = Layout.read(_HALL), things.PlacedMonster(id="boss", x=10, y=6, kind=boss)
    the_map = replace(
        content.map,
        layout=layout,
        things=marked_on(layout),
        adventure_things=(placed,),
        rules="adventure",
        max_level=level,
    )
    return _alone(replace(content, map=the_map), placed)


def _alone(content: Content, boss: things.PlacedMonster | things.PlacedPack) -> Content:
    old = content.map
    kept = [it for it in old.adventure_things if isinstance(it, things.Prop | things.Trap)]
    grid = Grid(old.layout, {it.tile for it in kept if it.blocks}, set())
    entrances = set(old.arrivals or old.layout.floor[:1])
    way_out = route(grid, boss.tile, entrances.__contains__) or list(entrances)
    outside = (it for it in reversed(way_out) if not within(it, boss.tile, _START_DISTANCE))
    level = boss.level or old.max_level
    the_map = replace(
        old,
        things={next(outside, way_out[0]): Arrival()},
        adventure_things=(*kept, boss),
        min_level=level,
        max_level=level,
        packs_return_seconds=None,
    )
    return replace(content, map=the_map)
