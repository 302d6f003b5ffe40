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
    realm.rules.arrive(hero)
    tile, hero.clocks.arrives_at = hero.clocks.arrives_at, None
    if not tile or not realm.layout.is_floor(tile) or realm.rules.blocks(tile):
        tile = _stairs_down_to(realm, hero.map)
    recovery.place(realm, hero, tile)
    hero.slot, hero.map = slot, realm.content.map.slug
    recovery.set_timers(realm, hero)
    realm.heroes[slot] = hero
    realm.mark_dirty(*realm.heroes.values())
    realm.news.of_value = True
    realm.emit(events.Arrived(views.placed_card(realm, hero)))


def step(realm: Realm, hero: Hero, direction: str) -> None:
    dx, dy = STEPS[direction]
    x, y = tile = hero.tile[0] + dx, hero.tile[1] + dy
    if not realm.layout.is_floor(tile):
        raise Refusal("blocked", "The way is blocked.")
    if realm.now < hero.next_step_at:
        raise NotYet(hero.next_step_at)
    hero.next_step_at = realm.now + realm.rules.spend_step(hero, tile)
    hero.tile = tile
    realm.emit(events.Moved(hero.slot, x, y))


def mark(realm: Realm, hero: Hero, tile: Tile) -> None:
    """Point a tile out to the hero's party."""
    if not realm.layout.is_floor(tile):
        raise Refusal("blocked", "Only floor can be marked.")
    if realm.now < hero.next_mark_at:
        raise Refusal("too_fast", "A hero can mark one tile a second.")
    hero.next_mark_at = realm.now + 1
    for other in realm.heroes.values():
        if hero.in_party_with(other):
            realm.emit(events.Marked(hero.slot, *tile), only_to=other.slot)


def need_calm(realm: Realm, hero: Hero) -> None:
    # A dead hero has no fight left to escape from.
    if hero.in_fight or (realm.now < hero.clocks.calm_at and not hero.dead):
        wait = ceil(realm.tuning.calm_seconds if hero.in_fight else hero.clocks.calm_at - realm.now)
        raise Refusal("in_fight", "A hero cannot leave during or just after a fight.", wait=wait)


def need_level(level: int, entry_level: int) -> None:
    if level < entry_level:
        raise Refusal("level_too_low", f"Needs level {entry_level}.", level=entry_level)


def way_from(realm: Realm, hero: Hero, by_stairs: bool) -> Way:
    """Where the hero's stairs lead, or else the map's descent, if the hero may go there now."""
    the_map = realm.content.map
    if by_stairs and hero.tile not in the_map.stairs:
        raise Refusal("no_stairs", "There are no stairs on this tile.")
    return checked(realm, hero, the_map.stairs[hero.tile].to if by_stairs else the_map.descent)


def way_to(realm: Realm, hero: Hero, slug: str) -> Way:
    if not (way := realm.content.ways.get(slug)) or way.campaign:
        raise Refusal("no_such_map", "There is no such map.")
    return checked(realm, hero, way)


def way_to_start(realm: Realm, hero: Hero, campaign: str) -> Way:
    if campaign not in realm.content.campaigns:
        raise Refusal("no_such_campaign", "There is no such campaign.")
    way = checked(realm, hero, realm.content.campaigns[campaign])
    if progress := hero.progress.campaigns.get(campaign):
        progress.tile = None
    return way


def checked(realm: Realm, hero: Hero, way: Way | None) -> Way:
    """The way, if there is one and the hero may take it now."""
    if not way:
        raise Refusal("leads_nowhere", "There is no way on from here.")
    need_level(hero.level, way.entry_level)
    need_calm(realm, hero)
    return way


def _stairs_down_to(realm: Realm, map_slug: str) -> Tile | None:
    """A hero who comes up from a map arrives on the stairs that lead down to it."""
    stairs = realm.content.map.stairs.items()
    return next((tile for tile, it in stairs if it.down and it.to and it.to.slug == map_slug), None)


def depart(realm: Realm, hero: Hero, reason: events.LeaveReason, to: str | None = None) -> None:
    if hero.in_fight:
        # Closing the tab is no escape, however long the fight.
        raise NotYet(realm.now + realm.tuning.blow_seconds)
    realm.rules.depart(hero)
    del realm.heroes[hero.slot]
    for timer in Timer:
        realm.agenda.cancel((timer, hero))
    realm.dirty.pop(hero, None)
    realm.mark_dirty(*realm.heroes.values())
    realm.unsaved.departed.append(hero)
    realm.news.vacated.append(hero.slot)
    realm.news.of_value = True
    realm.emit(events.Left(hero.slot, reason, UNSET if to is None else to))
