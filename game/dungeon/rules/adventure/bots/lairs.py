"""Maps on which bots meet a boss and nothing else."""

from dataclasses import replace

from msgspec import structs

from game.dungeon.rules.adventure import things
from game.dungeon.rules.adventure.bots.routes import route
from game.dungeon.rules.adventure.grid import Grid, within
from game.dungeon.rules.campaigns.story import Story
from game.dungeon.rules.kinds import Content
from game.dungeon.rules.layout import Layout, Tile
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
        if isinstance(thing, things.Foe):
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


def _alone(content: Content, boss: things.Foe) -> Content:
    old = content.map
    kept = [it for it in old.adventure_things if isinstance(it, things.Prop | things.Trap)]
    grid = Grid(old.layout, {it.tile for it in kept if it.blocks}, set())
    entrances = set(old.arrivals or old.layout.floor[:1])

    def is_outside(tile: Tile) -> bool:
        return not within(tile, boss.tile, _START_DISTANCE)

    # Only a portal may lead to its room.
    ways_out = (route(grid, boss.tile, goal) for goal in (entrances.__contains__, is_outside))
    way_out = next(filter(None, ways_out), list(entrances))
    level = boss.level or old.max_level
    the_map = replace(
        old,
        things={next(filter(is_outside, reversed(way_out)), way_out[0]): Arrival()},
        adventure_things=(*kept, structs.replace(boss, after="")),
        min_level=level,
        max_level=level,
        packs_return_seconds=None,
    )
    return replace(content, map=the_map, story=content.story and _untold(content.story))


def _untold(story: Story) -> Story:
    """A campaign's items are still to be had, but nothing else of it happens."""
    maps = {slug: structs.replace(it, things=()) for slug, it in story.campaign.maps.items()}
    silent = structs.replace(story.campaign, maps=maps, triggers=(), quests={}, translations={})
    return Story(silent, story.stored_as)
