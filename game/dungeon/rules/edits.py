"""Bringing a running realm into line with content that an admin has edited."""

from game.dungeon.rules import hero_changes, reach, recovery, spawning
from game.dungeon.rules.fighters import MinionStats
from game.dungeon.rules.kinds import Content
from game.dungeon.rules.realm import Realm


def adopt(realm: Realm, content: Content) -> None:
    """Play on with `content`. A realm of a redrawn map is laid out anew."""
    realm.content = content
    heroes = realm.heroes.values()
    for item in [*realm.ground.values(), *(item for hero in heroes for item in hero.items)]:
        item.kind = content.items.get(item.kind.slug, item.kind)
    for hero in heroes:
        hero_changes.check_equipment(realm, hero)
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
    if realm.plan != content.map.plan:
        for hero in heroes:
            realm.combat.break_off(realm, hero)
        _move_the_stranded(realm)
        spawning.lay_out(realm)
    realm.minion_levels = spawning.possible_levels(realm)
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
            spawning.lay(realm, item, tile, "laid_out", item.expires_at)
