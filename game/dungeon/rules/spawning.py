"""Where minions and treasure come from, and where dropped items go."""

from game.dungeon.rules import events, views
from game.dungeon.rules.fighters import Minion, MinionStats
from game.dungeon.rules.items import GROUND, NOWHERE, Item, Place
from game.dungeon.rules.kinds import MinionKind
from game.dungeon.rules.layout import Tile
from game.dungeon.rules.realm import Realm, Timer
from game.dungeon.rules.things import ChestSpawn, MinionSpawn


def lay_out(realm: Realm) -> None:
    """Put minions and treasure on the map's spawn points, in place of any that there were."""
    the_map = realm.content.map
    for minion in list(realm.minions.values()):
        _remove_minion(realm, minion)
    for item in list(realm.ground.values()):
        if item.fresh:
            realm.transfer(item, Place(NOWHERE), "laid_out")
    realm.minions_owed, realm.treasures_due = 0, []
    realm.agenda.cancel((Timer.TREASURE_DUE, None))
    while realm.respawns_due:
        realm.agenda.cancel((Timer.RESPAWN_DUE, realm.respawns_due.popitem()[0]))
    # Shuffled, or the easy ones would always be at the top of the map.
    tiles = realm.dice.shuffled(list(the_map.placed(MinionSpawn)))
    tiles.sort(key=the_map.respawn_seconds.__contains__)
    for number, tile in enumerate(tiles):
        _spawn_minion(realm, tile, easy=number < the_map.easy_minions)
    for tile in the_map.placed(ChestSpawn):
        _spawn_treasure(realm, tile)
    realm.plan = the_map.plan
    realm.news.of_value = True


def restock(realm: Realm) -> None:
    """Spawn the replacements that are due, for as long as there are free tiles."""
    while realm.minions_owed and (tile := realm.free_tile()):
        realm.minions_owed -= 1
        _spawn_minion(realm, tile, easy=_lacks_easy(realm))
    due = realm.treasures_due
    while due and due[0] <= realm.now and (tile := realm.free_tile()):
        due.pop(0)
        _spawn_treasure(realm, tile)
    timer = (Timer.TREASURE_DUE, None)
    if due and due[0] > realm.now and timer not in realm.agenda:
        realm.agenda.set(timer, due[0])


def replace_minion(realm: Realm, died: events.MinionDied) -> None:
    minion = realm.minions[died.id]
    _remove_minion(realm, minion)
    if not _schedule_respawn(realm, minion.tile):
        realm.minions_owed += 1


def replace_treasure(realm: Realm, taken_from: Tile) -> None:
    if not _schedule_respawn(realm, taken_from):
        realm.treasures_due.append(realm.now + realm.tuning.treasure_seconds)
        realm.treasures_due.sort()
        realm.agenda.cancel((Timer.TREASURE_DUE, None))


def respawn(realm: Realm, tile: Tile) -> None:
    del realm.respawns_due[tile]
    if isinstance(realm.content.map.things.get(tile), MinionSpawn):
        _spawn_minion(realm, tile, easy=False)
    else:
        _spawn_treasure(realm, tile)


def possible_levels(realm: Realm) -> list[int]:
    the_map, kinds = realm.content.map, realm.content.minions
    roaming = range(the_map.min_level, the_map.max_level + 1)
    levels = {*roaming, *(minion.level for minion in realm.minions.values())}
    for point in set(the_map.placed(MinionSpawn).values()):
        if point.level:
            levels.add(point.level)
        elif point.kind in kinds:
            levels.update(map(kinds[point.kind].nearest_level, roaming))
    return sorted(levels)


def _remove_minion(realm: Realm, minion: Minion) -> None:
    del realm.minions[minion.id]
    realm.agenda.cancel((Timer.MINION_HEALS, minion))
    realm.unsaved.minions.add(minion.id)
    realm.news.of_value = True


def lay(realm: Realm, item: Item, tile: Tile, reason: str, expires_at: float | None) -> None:
    realm.transfer(item, Place(GROUND, realm.id), reason)
    item.tile, item.expires_at = tile, expires_at
    if expires_at is not None:
        realm.agenda.set((Timer.ITEM_EXPIRES, item), expires_at)


def expire(realm: Realm, item: Item) -> None:
    realm.transfer(item, Place(NOWHERE), "expired")
    realm.emit(events.TreasureVanished(item.id))


def _schedule_respawn(realm: Realm, tile: Tile) -> bool:
    """Whether this tile respawns. Nothing else appears on such a tile, so what went was its own."""
    if (seconds := realm.content.map.respawn_seconds.get(tile)) is None:
        return False
    realm.respawns_due[tile] = realm.now + seconds
    realm.agenda.set((Timer.RESPAWN_DUE, tile), realm.respawns_due[tile])
    return True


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


def _spawn_minion(realm: Realm, tile: Tile, easy: bool) -> None:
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


def _spawn_treasure(realm: Realm, tile: Tile) -> None:
    the_map = realm.content.map
    thing = the_map.things.get(tile)
    fixed = thing.kind if isinstance(thing, ChestSpawn) else None
    if slug := fixed or (the_map.loot and realm.dice.weighted(the_map.loot)):
        item = Item(realm.dice.new_id(), realm.content.items[slug])
        lay(realm, item, tile, "appeared", expires_at=None)
        realm.emit(events.TreasureAppeared(views.treasure(item)))
