"""Arriving in a realm, walking in it and leaving it."""

from math import ceil

from msgspec import UNSET

from game.core.contract import NotYet, Refusal
from game.dungeon.rules import events, recovery, views
from game.dungeon.rules.fighters import Hero
from game.dungeon.rules.layout import Tile
from game.dungeon.rules.realm import Realm, Timer
from game.dungeon.rules.things import Way

STEPS = {"north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0)}


def arrive(realm: Realm, hero: Hero, slot: int) -> None:
    # Leaving and coming back is no quicker than waiting to return.
    if hero.dead and hero.clocks.returns_at <= realm.now:
        hero.refill()
    recovery.place(realm, hero, _stairs_down_to(realm, hero.map))
    hero.slot, hero.map = slot, realm.content.map.slug
    recovery.set_timers(realm, hero)
    realm.heroes[slot] = hero
    realm.mark_dirty(*realm.heroes.values())
    realm.news.of_value = True
    realm.emit(events.Arrived(views.placed_card(hero)))


def step(realm: Realm, hero: Hero, direction: str) -> None:
    dx, dy = STEPS[direction]
    x, y = tile = hero.tile[0] + dx, hero.tile[1] + dy
    if not realm.layout.is_floor(tile):
        raise Refusal("blocked", "The way is blocked.")
    if realm.now < hero.next_step_at:
        raise NotYet(hero.next_step_at)
    hero.tile = tile
    hero.next_step_at = realm.now + realm.tuning.step_seconds
    realm.emit(events.Moved(hero.slot, x, y))


def need_calm(realm: Realm, hero: Hero) -> None:
    # A dead hero has no fight left to escape from.
    if hero.foes or (realm.now < hero.clocks.calm_at and not hero.dead):
        seconds = ceil(realm.tuning.calm_seconds if hero.foes else hero.clocks.calm_at - realm.now)
        raise Refusal("in_fight", "A hero cannot leave during or just after a fight.", wait=seconds)


def need_level(level: int, entry_level: int) -> None:
    if level < entry_level:
        raise Refusal("level_too_low", f"Needs level {entry_level}.", level=entry_level)


def way_from(realm: Realm, hero: Hero, by_stairs: bool) -> Way:
    """Where the hero's stairs lead, or else the map's descent, if the hero may go there now."""
    the_map = realm.content.map
    if by_stairs and hero.tile not in the_map.stairs:
        raise Refusal("no_stairs", "There are no stairs on this tile.")
    if not (way := the_map.stairs[hero.tile].to if by_stairs else the_map.descent):
        raise Refusal("leads_nowhere", "There is no way on from here.")
    need_level(hero.level, way.entry_level)
    need_calm(realm, hero)
    return way


def _stairs_down_to(realm: Realm, map_slug: str) -> Tile | None:
    """A hero who comes up from a map arrives on the stairs that lead down to it."""
    stairs = realm.content.map.stairs.items()
    return next((tile for tile, it in stairs if it.down and it.to and it.to.slug == map_slug), None)


def depart(realm: Realm, hero: Hero, reason: events.LeaveReason, to: str | None = None) -> None:
    if hero.foes:
        # Closing the tab is no escape, however long the fight.
        raise NotYet(realm.now + realm.tuning.blow_seconds)
    del realm.heroes[hero.slot]
    for timer in Timer:
        realm.agenda.cancel((timer, hero))
    for minion in realm.minions.values():
        minion.wounds.pop(hero, None)
    realm.dirty.pop(hero, None)
    realm.mark_dirty(*realm.heroes.values())
    realm.unsaved.departed.append(hero)
    realm.news.vacated.append(hero.slot)
    realm.news.of_value = True
    realm.emit(events.Left(hero.slot, reason, UNSET if to is None else to))
