"""Where Classic's minions come from."""

from game.dungeon.rules import events, recovery, spawning, views
from game.dungeon.rules.fighters import Minion, MinionStats
from game.dungeon.rules.kinds import MinionKind
from game.dungeon.rules.layout import Tile
from game.dungeon.rules.realm import Realm
from game.dungeon.rules.things import MinionSpawn


def lay_out(realm: Realm) -> None:
    the_map = realm.content.map
    # Shuffled, or the easy ones would always be at the top of the map.
    tiles = realm.dice.shuffled(list(the_map.placed(MinionSpawn)))
    tiles.sort(key=the_map.respawn_seconds.__contains__)
    for number, tile in enumerate(tiles):
        spawn(realm, tile, easy=number < the_map.easy_minions)


def adopt(realm: Realm) -> None:
    content = realm.content
    for minion in realm.minions.values():
        was_whole = minion.health >= minion.stats.health
        minion.kind = content.minions.get(minion.kind.slug, minion.kind)
        minion.stats = stats = MinionStats.at(minion.level, content.tuning)
        health = stats.health if was_whole else min(minion.health, stats.health)
        if health != minion.health:
            minion.health = health
            realm.unsaved.minions.add(minion.id)
        if not minion.foes:
            recovery.leave_alone(realm, minion)


def restock(realm: Realm) -> None:
    """Spawn the replacements that are owed, for as long as there are free tiles."""
    while realm.minions_owed and (tile := realm.free_tile()):
        realm.minions_owed -= 1
        spawn(realm, tile, easy=_lacks_easy(realm))


def replace(realm: Realm, died: events.MinionDied) -> None:
    minion = realm.minions[died.id]
    spawning.remove_minion(realm, minion)
    if not spawning.schedule_respawn(realm, minion.tile):
        realm.minions_owed += 1


def possible_levels(realm: Realm) -> list[int]:
    """Every level that a minion here has, or may come to have."""
    the_map, kinds = realm.content.map, realm.content.minions
    roaming = range(the_map.min_level, the_map.max_level + 1)
    levels = {*roaming, *(minion.level for minion in realm.minions.values())}
    for point in set(the_map.placed(MinionSpawn).values()):
        if point.level:
            levels.add(point.level)
        elif point.kind in kinds:
            levels.update(map(kinds[point.kind].nearest_level, roaming))
    return sorted(levels)


def spawn(realm: Realm, tile: Tile, easy: bool = False) -> None:
    the_map = realm.content.map
    thing = the_map.things.get(tile)
    point = thing if isinstance(thing, MinionSpawn) else MinionSpawn()
    top = min(the_map.max_level, the_map.easy_level) if easy else the_map.max_level
    level = point.level or realm.dice.between(the_map.min_level, max(the_map.min_level, top))
    if kind := realm.content.minions.get(point.kind or ""):
        level = point.level or kind.nearest_level(level)
    elif not (kind := _roaming_kind(realm, level)):
        return
    stats = MinionStats.at(level, realm.tuning)
    minion = Minion(realm.dice.new_id(), kind, level, stats, tile, stats.health)
    realm.minions[minion.id] = minion
    realm.unsaved.minions.add(minion.id)
    realm.news.of_value = True
    realm.emit(events.MinionAppeared(views.minion(minion)))


def _lacks_easy(realm: Realm) -> bool:
    the_map = realm.content.map
    easy = sum(minion.level <= the_map.easy_level for minion in realm.minions.values())
    return easy < the_map.easy_minions


def _roaming_kind(realm: Realm, level: int) -> MinionKind | None:
    living = [kind for kind in realm.content.minions.values() if not kind.retired]
    kinds = [kind for kind in living if kind.slug in realm.content.map.minions] or living
    nearest = min((kind.distance_from(level) for kind in kinds), default=0)
    fitting = [kind for kind in kinds if kind.distance_from(level) == nearest]
    return realm.dice.pick(fitting) if fitting else None
