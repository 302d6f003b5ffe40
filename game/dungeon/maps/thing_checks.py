"""What may spoil a map's things. The editor's `thing-checks.js` finds the same as one paints."""

from collections.abc import Container, Iterable, Iterator

from django.utils.translation import gettext as _

from game.dungeon.maps.blueprint import Blueprint
from game.dungeon.maps.checks import Problem
from game.dungeon.maps.surroundings import Neighbour, Surroundings
from game.dungeon.rules import spec_fields
from game.dungeon.rules.adventure.grid import Grid, around
from game.dungeon.rules.adventure.things import AnyThing, Chest, Door, Foe, Portal, Prop
from game.dungeon.rules.layout import Tile

_NAMES_SHOWN = 5


def thing_problems(blueprint: Blueprint, slug: str, site: Surroundings) -> list[Problem]:
    adventure = blueprint.rules == "adventure"
    own = Neighbour(blueprint.layout, blueprint.things if adventure else (), blueprint.keys)
    ways_in = [
        (f"{other}: {portal.id}", portal.at)
        for other, it in site.maps.items()
        for portal in it.portals
        if portal.to == slug and portal.at
    ]
    ground, found = own.ground, []
    if blocked := [(name, at) for name, at in ways_in if not ground.is_floor(at)]:
        message = _("Portals of other maps arrive on tiles that are not free floor: %(names)s.")
        found.append(_problem("entrance_blocked", message, blocked))
    if adventure:
        entrances = [at for _name, at in ways_in if ground.is_floor(at)]
        found += [*_of_arrivals(blueprint), *_of_things(own, site, entrances)]
    return found


def _of_arrivals(blueprint: Blueprint) -> Iterator[Problem]:
    arrivals = blueprint.layout.arrivals
    if blueprint.arena and len(arrivals) < 2:
        yield Problem("arena_arrivals", _("An arena needs at least two arrival tiles."), arrivals)
    elif blueprint.things and not arrivals:
        message = _("With no arrival tile heroes appear anywhere, behind locked doors too.")
        yield Problem("no_arrival", message, [])


def _of_things(own: Neighbour, site: Surroundings, entrances: list[Tile]) -> Iterator[Problem]:
    things, portals = own.things, own.portals
    guardians = {it.id for it in things if isinstance(it, Foe)}
    elsewhere = {key for it in site.maps.values() for key in it.keys}
    keys = {*elsewhere, *own.keys}
    grounds = {to: site.maps[to].ground for to in {it.to for it in portals} if to in site.maps}
    ids = {it.id for it in things}
    faults: dict[tuple[str, str], Iterable[tuple[AnyThing, str]]] = {
        ("thing_unknown", _("Things name what this site does not have: %(names)s.")): (
            (it, name) for it in things for name in _unknown(it, site, ids)
        ),
        ("portal_nowhere", _("Portals lead to no other published map: %(names)s.")): (
            (it, it.to) for it in portals if it.to not in grounds
        ),
        ("portal_at", _("Portals arrive on tiles that are not free floor: %(names)s.")): (
            (it, it.to)
            for it in portals
            if it.at and it.to in grounds and not grounds[it.to].is_floor(it.at)
        ),
        ("no_key", _("No chest holds the key of these doors: %(names)s.")): (
            (it, it.key) for it in things if isinstance(it, Door) and it.key and it.key not in keys
        ),
        ("no_guardian", _("Things are sealed by no monster or pack of this map: %(names)s.")): (
            (it, _after(it)) for it in things if _after(it) and _after(it) not in guardians
        ),
        ("thing_cut_off", _("Walls, things or locked doors keep heroes from these: %(names)s.")): (
            (it, "") for it in _cut_off(own, entrances, guardians, set(own.keys) - elsewhere)
        ),
    }
    for (code, message), faulty in faults.items():
        if named := [(f"{it.id} ({what})" if what else it.id, it.tile) for it, what in faulty]:
            yield _problem(code, message, named)


def _unknown(thing: AnyThing, site: Surroundings, ids: Container[str]) -> Iterator[str]:
    """Keys, guardians and the maps of portals have checks of their own."""
    tables = {**site.slugs, "things": ids, "maps": site.maps, "flags": ()}
    checked = {("things", _after(thing)), ("maps", thing.to if isinstance(thing, Portal) else "")}
    for table, slug in spec_fields.references(thing):
        if table in tables and slug not in tables[table] and (table, slug) not in checked:
            yield slug
    for folder, picture in spec_fields.pictures(thing):
        if picture not in site.pictures[folder]:
            yield picture


def _cut_off(
    own: Neighbour, entrances: list[Tile], guardians: set[str], keys: set[str]
) -> list[AnyThing]:
    """Walks from the arrivals, and opens each door once its key and its guardian are in reach.

    A foe that waits for one that cannot be beaten first is out of reach too.
    `keys` are those that only this map gives. A key or a guardian that is missing locks nothing.
    """
    layout, guardians, keys = own.layout, set(guardians), set(keys)
    after = {it.id: _after(it) for it in own.things}

    def is_shut(door: Door) -> bool:
        return door.key in keys or door.after in guardians

    shut = [it for it in own.things if isinstance(it, Door) and is_shut(it)]
    solid = {it.tile for it in own.things if it.blocks and not isinstance(it, Door)}
    grid = Grid(layout, solid | {it.tile for it in shut}, set())
    edge = [*(layout.arrivals or own.ground.floor), *entrances]
    reached: set[Tile] = set()
    far: list[AnyThing] = [it for it in own.things if not isinstance(it, Prop)]

    def is_near(thing: AnyThing) -> bool:
        return any(at in reached and grid.touches(at, thing.tile) for at in around(thing.tile, 1))

    while edge:
        reached.update(edge)
        for tile in edge:
            edge += (new := [it for it in grid.exits(tile) if it not in reached])
            reached.update(new)
        far = [it for it in far if not is_near(it)]
        unreached = {it.id for it in far}
        while beaten := {it for it in guardians - unreached if after[it] not in guardians}:
            guardians -= beaten
        chests = (it for it in own.things if isinstance(it, Chest) and it.id not in unreached)
        keys -= {it.key for it in chests if it.after not in guardians}
        edge = [it.tile for it in shut if it.id not in unreached and not is_shut(it)]
        shut = [it for it in shut if it.tile not in edge]
        for tile in edge:
            grid.open_door(tile)
    lost = guardians | {it.id for it in far}
    return [it for it in own.things if it.id in lost]


def _after(thing: AnyThing) -> str:
    return getattr(thing, "after", "")


def _problem(code: str, message: str, named: list[tuple[str, Tile]]) -> Problem:
    names = [name for name, _tile in named]
    shown = ", ".join(names[:_NAMES_SHOWN] + ["…"] * (len(names) > _NAMES_SHOWN))
    return Problem(code, message % {"names": shown}, [*dict.fromkeys(at for _name, at in named)])
