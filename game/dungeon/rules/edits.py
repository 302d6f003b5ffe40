"""Changes from outside the game: to one hero, or to the content."""

from game.core.contract import Json
from game.dungeon.rules import experience, fights, reach, recovery, spawning
from game.dungeon.rules.fighters import Hero, MinionStats
from game.dungeon.rules.items import BACKPACK, WAITING, Place
from game.dungeon.rules.kinds import Content
from game.dungeon.rules.realm import Realm
from game.dungeon.rules.tuning import Tuning

EDITABLE = ("look", "map", "level", "experience", "health", "mana")


def edit_hero(hero: Hero, fields: Json, tuning: Tuning) -> None:
    """Set these fields, and bring the others into line with them."""
    dead = hero.dead
    for name in EDITABLE:
        if name in fields:
            setattr(hero, name, fields[name])
    if "level" in fields:
        low, high = tuning.experience_for(hero.level), tuning.experience_for(hero.level + 1)
        if not low <= hero.experience < high:
            hero.experience = low
    elif "experience" in fields:
        hero.level = experience.level_with(hero.experience, tuning)
    # Death and return have rules of their own, so an edit causes neither.
    hero.health = 0 if dead else max(1, min(hero.health, hero.max_health))
    hero.mana = min(hero.mana, hero.max_mana)


def place_for_weapon(hero: Hero) -> Place | None:
    """Where the hero's weapon has to go, if an edit has left the hero below its level."""
    if hero.weapon and hero.weapon.kind.level > hero.level:
        return Place(BACKPACK if hero.has_room else WAITING, hero.id)
    return None


def check_weapon(realm: Realm, hero: Hero) -> None:
    if hero.weapon and (place := place_for_weapon(hero)):
        realm.transfer(hero.weapon, place, "demoted")


def adopt(realm: Realm, content: Content) -> None:
    """Play on with `content`. A realm of a redrawn map is laid out anew."""
    realm.content = content
    heroes = realm.heroes.values()
    for item in [*realm.ground.values(), *(item for hero in heroes for item in hero.items)]:
        item.kind = content.items.get(item.kind.slug, item.kind)
    for hero in heroes:
        check_weapon(realm, hero)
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
            fights.break_off(realm, hero)
        _move_the_stranded(realm)
        spawning.lay_out(realm)
    realm.minion_levels = spawning.possible_levels(realm)
    realm.mark_dirty(*heroes)


def _move_the_stranded(realm: Realm) -> None:
    """Heroes and dropped items that a redrawn map has walled in go to the nearest open floor."""
    dropped = [item for item in realm.ground.values() if not item.fresh]
    if not (realm.heroes or dropped):
        return
    open_floor = reach.from_arrivals(realm.layout)
    for hero in realm.heroes.values():
        hero.tile = reach.nearest(hero.tile, open_floor)
    for item in dropped:
        if item.tile and item.tile not in open_floor:
            tile = reach.nearest(item.tile, open_floor)
            spawning.lay(realm, item, tile, "laid_out", item.expires_at)
