"""Laying a realm out, where treasure comes from, and where dropped items go."""

from game.core.events import GameEvent
from game.dungeon.rules import events, views
from game.dungeon.rules.fighters import Minion
from game.dungeon.rules.items import GROUND, NOWHERE, Item, Place
from game.dungeon.rules.kinds import ItemKind
from game.dungeon.rules.layout import Tile
from game.dungeon.rules.realm import Realm, Timer
from game.dungeon.rules.things import ChestSpawn


def lay_out(realm: Realm) -> None:
    """Put minions and treasure on the map's spawn points, in place of any that there were."""
    the_map = realm.content.map
    for minion in list(realm.minions.values()):
        remove_minion(realm, minion)
    for item in list(realm.ground.values()):
        if item.fresh:
            realm.transfer(item, Place(NOWHERE), "laid_out")
    realm.minions_owed, realm.treasures_due = 0, []
    realm.agenda.cancel((Timer.TREASURE_DUE, None))
    while realm.respawns_due:
        realm.agenda.cancel((Timer.RESPAWN_DUE, realm.respawns_due.popitem()[0]))
    realm.plan = the_map.plan
    realm.rules.lay_out()
    for tile in the_map.placed(ChestSpawn):
        spawn_treasure(realm, tile)
    realm.news.of_value = True


def restock(realm: Realm) -> None:
    """Spawn the treasure that is due, for as long as there are free tiles."""
    due = realm.treasures_due
    while due and due[0] <= realm.now and (tile := realm.free_tile()):
        due.pop(0)
        spawn_treasure(realm, tile)
    timer = (Timer.TREASURE_DUE, None)
    if due and due[0] > realm.now and timer not in realm.agenda:
        realm.agenda.set(timer, due[0])


def replace_treasure(realm: Realm, taken_from: Tile) -> None:
    if not schedule_respawn(realm, taken_from):
        realm.treasures_due.append(realm.now + realm.tuning.treasure_seconds)
        realm.treasures_due.sort()
        realm.agenda.cancel((Timer.TREASURE_DUE, None))


def schedule_respawn(realm: Realm, tile: Tile) -> bool:
    """Whether this tile respawns. Nothing else appears on such a tile, so what went was its own."""
    if (seconds := realm.content.map.respawn_seconds.get(tile)) is None:
        return False
    realm.respawns_due[tile] = realm.now + seconds
    realm.agenda.set((Timer.RESPAWN_DUE, tile), realm.respawns_due[tile])
    return True


def respawn(realm: Realm, tile: Tile) -> None:
    del realm.respawns_due[tile]
    if isinstance(realm.content.map.things.get(tile), ChestSpawn):
        spawn_treasure(realm, tile)
    else:
        realm.rules.respawn(tile)


def remove_minion(realm: Realm, minion: Minion) -> None:
    del realm.minions[minion.id]
    realm.agenda.cancel((Timer.MINION_HEALS, minion))
    realm.unsaved.minions.add(minion.id)
    realm.news.of_value = True


def draw_treasure(realm: Realm, tile: Tile) -> ItemKind | None:
    the_map = realm.content.map
    thing = the_map.things.get(tile)
    fixed = thing.kind if isinstance(thing, ChestSpawn) else None
    slug = fixed or (the_map.loot and realm.dice.weighted(the_map.loot))
    return realm.content.items[slug] if slug else None


def spawn_treasure(realm: Realm, tile: Tile) -> None:
    if kind := draw_treasure(realm, tile):
        item = Item(realm.dice.new_id(), kind)
        lay(realm, item, tile, "appeared", expires_at=None)
        realm.emit(events.TreasureAppeared(views.treasure(item)))


def lay(
    realm: Realm,
    item: Item,
    tile: Tile,
    reason: str,
    expires_at: float | None,
    owner: int | None = None,
) -> None:
    realm.transfer(item, Place(GROUND, realm.id), reason)
    item.tile, item.expires_at, item.owner = tile, expires_at, owner
    if expires_at is not None:
        realm.agenda.set((Timer.ITEM_EXPIRES, item), expires_at)


def expire(realm: Realm, item: Item) -> None:
    owner = item.owner
    realm.transfer(item, Place(NOWHERE), "expired")
    tell_owner(realm, owner, events.TreasureVanished(item.id))


def tell_owner(realm: Realm, owner: int | None, event: GameEvent) -> None:
    """Only its owner sees an item that lies there for one hero. Everyone sees any other."""
    if owner is None:
        realm.emit(event)
    for hero in realm.heroes.values():
        if hero.id == owner:
            realm.emit(event, only_to=hero.slot)
