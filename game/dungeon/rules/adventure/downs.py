"""A hero at 0 health is down, until a friend raises it or it returns to its waystone."""

from game.core.contract import Refusal
from game.dungeon.rules import belongings, recovery
from game.dungeon.rules import events as base_events
from game.dungeon.rules.adventure import events, health, packs
from game.dungeon.rules.adventure.actors import Adventurer
from game.dungeon.rules.adventure.world import World


def advance(world: World, it: Adventurer) -> None:
    """A friend who steps away has to start again."""
    realm, hero = world.realm, it.hero
    beside = (
        other
        for other in world.living
        if other.side == it.side and not other.hero.away and world.grid.touches(other.tile, it.tile)
    )
    friend = next(beside, None)
    if (friend is None) != (it.rises_at is None):
        it.rises_at = round(world.now + realm.tuning.raise_seconds, 2) if friend else None
        realm.mark_dirty(hero)
    elif friend and it.rises_at and world.now >= it.rises_at:
        hero.health = max(1, hero.max_health * realm.tuning.raised_percent // 100)
        it.rises_at, hero.engaged = None, it in world.arena.in_round
        realm.news.of_value = True
        realm.mark_dirty(hero)
        realm.emit(events.Raised(hero.slot, friend.ref))
        health.set_off(world, friend, "raise")
        packs.notice(world, it)


def go_back(world: World, it: Adventurer) -> None:
    """One item stays where it fell, for it alone."""
    realm, hero = world.realm, it.hero
    if not hero.dead:
        raise Refusal("not_down", "Only a hero who is down can return.")
    if it in world.arena.in_round:
        raise Refusal("in_round", "Everyone gets up when the round is over.")
    if hero.backpack:
        belongings.drop(realm, hero, realm.dice.pick(hero.backpack).id, "died", owner=hero.id)
    stone = world.things.get(hero.clocks.waystone or "")
    # In a campaign the arrival tiles may lie beyond a locked door.
    near = stone.tile if stone else world.entrance_of(hero)
    tile = near and world.grid.nearest(near, lambda at: not world.blocks_heroes(at))
    hero.refill()
    it.rises_at = None
    recovery.place(realm, hero, tile)
    realm.news.of_value = True
    realm.mark_dirty(hero)
    realm.emit(base_events.Returned(hero.slot, *hero.tile))
