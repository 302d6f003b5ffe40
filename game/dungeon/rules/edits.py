"""Bringing a running realm into line with content that an admin has edited."""

from game.dungeon.rules import hero_changes, reach, spawning
from game.dungeon.rules.realm import Realm


def adopt(realm: Realm) -> None:
    """Play on with the realm's new `content`. A realm of a redrawn map is laid out anew."""
    content, heroes = realm.content, realm.heroes.values()
    for item in [*realm.ground.values(), *(item for hero in heroes for item in hero.items)]:
        item.kind = content.items.get(item.kind.slug, item.kind)
    for hero in heroes:
        hero_changes.check_equipment(realm, hero)
    realm.rules.adopt()
    if realm.plan != content.map.plan:
        for hero in heroes:
            realm.rules.break_off(hero)
        _move_the_stranded(realm)
        spawning.lay_out(realm)
    realm.mark_dirty(*heroes)


def _move_the_stranded(realm: Realm) -> None:
    """Heroes and dropped items that a redrawn map has walled in go to the nearest open floor."""
    dropped = [item for item in realm.ground.values() if not item.fresh]
    if not (realm.heroes or dropped):
        return
    open_floor = reach.from_arrivals(realm.layout, realm.content.map.arrivals)
    for hero in realm.heroes.values():
        hero.tile = reach.nearest(hero.tile, open_floor)
    for item in dropped:
        if item.tile and item.tile not in open_floor:
            tile = reach.nearest(item.tile, open_floor)
            spawning.lay(realm, item, tile, "laid_out", item.expires_at, item.owner)
