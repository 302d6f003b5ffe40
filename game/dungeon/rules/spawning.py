"""Where minions and treasure come from, and where dropped items go."""

from game.dungeon.rules import views
from game.dungeon.rules.fighters import Minion, MinionStats
from game.dungeon.rules.items import GROUND, NOWHERE, Item, Place
from game.dungeon.rules.layout import MINION, TREASURE, Tile
from game.dungeon.rules.realm import Realm, Timer


def lay_out(realm: Realm) -> None:
    """Put minions and treasure where the map marks them, in place of any that there were."""
    for minion in list(realm.minions.values()):
        remove_minion(realm, minion)
    for item in list(realm.ground.values()):
        assert item.tile
        if item.fresh:
            realm.transfer(item, Place(NOWHERE), "laid_out")
        elif not realm.layout.is_floor(item.tile):
            lay(realm, item, realm.layout.nearest_floor(item.tile), "laid_out", item.expires_at)
    realm.minions_owed, realm.treasures_due = 0, []
    realm.agenda.cancel((Timer.TREASURE_DUE, None))
    # Shuffled, or the easy ones would always be at the top of the map.
    for tile in realm.dice.shuffled(realm.layout.marked(MINION)):
        _spawn_minion(realm, tile)
    for tile in realm.layout.marked(TREASURE):
        _spawn_treasure(realm, tile)
    realm.plan = realm.content.map.plan
    realm.news.of_value = True


def restock(realm: Realm) -> None:
    """Bring what is owed, for as long as there are free tiles."""
    while realm.minions_owed and (tile := realm.free_tile()):
        realm.minions_owed -= 1
        _spawn_minion(realm, tile)
    due = realm.treasures_due
    while due and due[0] <= realm.now and (tile := realm.free_tile()):
        due.pop(0)
        _spawn_treasure(realm, tile)
    timer = (Timer.TREASURE_DUE, None)
    if due and due[0] > realm.now and timer not in realm.agenda:
        realm.agenda.set(timer, due[0])


def owe_treasure(realm: Realm) -> None:
    realm.treasures_due.append(realm.now + realm.tuning.treasure_seconds)
    realm.treasures_due.sort()
    realm.agenda.cancel((Timer.TREASURE_DUE, None))


def remove_minion(realm: Realm, minion: Minion) -> None:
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
    realm.tell("treasure_vanished", id=item.id)


def _spawn_minion(realm: Realm, tile: Tile) -> None:
    the_map, kinds = realm.content.map, realm.content.minions.values()
    if not kinds:
        return
    top = the_map.max_level
    easy = sum(minion.level <= the_map.easy_level for minion in realm.minions.values())
    if easy < the_map.easy_minions:
        top = max(the_map.min_level, min(top, the_map.easy_level))
    level = realm.dice.between(the_map.min_level, top)
    nearest = min(kind.distance_from(level) for kind in kinds)
    kind = realm.dice.pick([kind for kind in kinds if kind.distance_from(level) == nearest])
    stats = MinionStats.at(level, realm.tuning)
    minion = Minion(realm.dice.new_id(), kind, level, stats, tile, stats.health)
    realm.minions[minion.id] = minion
    realm.unsaved.minions.add(minion.id)
    realm.news.of_value = True
    realm.tell("minion_appeared", minion=views.minion(minion))


def _spawn_treasure(realm: Realm, tile: Tile) -> None:
    if loot := realm.content.map.loot:
        item = Item(realm.dice.new_id(), realm.content.items[realm.dice.weighted(loot)])
        lay(realm, item, tile, "appeared", expires_at=None)
        realm.tell("treasure_appeared", treasure=views.treasure(item))
