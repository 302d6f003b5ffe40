"""Arriving in a realm, walking in it and leaving it."""

from math import ceil

from game.core.contract import NotYet, Refusal
from game.dungeon.rules import fights, recovery, views
from game.dungeon.rules.fighters import Hero
from game.dungeon.rules.realm import Realm, Timer

STEPS = {"north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0)}


def arrive(realm: Realm, hero: Hero, slot: int) -> None:
    if hero.dead:
        hero.refill()
    hero.slot, hero.map = slot, realm.content.map.slug
    recovery.place(realm, hero)
    recovery.wind_clocks(realm, hero)
    realm.heroes[slot] = hero
    realm.stir(*realm.heroes.values())
    realm.news.of_value = True
    realm.tell("arrived", hero=views.placed_card(hero))


def step(realm: Realm, hero: Hero, direction: str) -> None:
    dx, dy = STEPS[direction]
    x, y = tile = hero.tile[0] + dx, hero.tile[1] + dy
    if not realm.layout.is_floor(tile):
        raise Refusal("blocked", "The way is blocked.")
    if realm.now < hero.next_step_at:
        raise NotYet(hero.next_step_at)
    hero.tile = tile
    hero.next_step_at = realm.now + realm.tuning.step_seconds
    realm.tell("moved", slot=hero.slot, x=x, y=y)
    recovery.note_step(realm, hero)
    if hero.foes:
        fights.walk_off(realm, hero)


def need_calm(realm: Realm, hero: Hero) -> None:
    if hero.foes or realm.now < hero.clocks.calm_at:
        seconds = ceil(realm.tuning.calm_seconds if hero.foes else hero.clocks.calm_at - realm.now)
        raise Refusal("in_fight", "A hero cannot leave during or just after a fight.", wait=seconds)


def depart(realm: Realm, hero: Hero, reason: str) -> None:
    if hero.foes:
        # Closing the tab is no escape, however long the fight.
        raise NotYet(realm.now + realm.tuning.blow_seconds)
    del realm.heroes[hero.slot]
    for timer in Timer:
        realm.agenda.cancel((timer, hero))
    for minion in realm.minions.values():
        minion.wounds.pop(hero, None)
    realm.stirred.pop(hero, None)
    realm.stir(*realm.heroes.values())
    realm.unsaved.departed.append(hero)
    realm.news.vacated.append(hero.slot)
    realm.news.of_value = True
    realm.tell("left", slot=hero.slot, reason=reason)
