"""Two heroes swap items and gold. Nothing moves until both have agreed to the same revision."""

from game.core.contract import Refusal
from game.dungeon.rules import belongings, wagers
from game.dungeon.rules.adventure import events, shops
from game.dungeon.rules.adventure.commands import SetTrade
from game.dungeon.rules.adventure.grid import within
from game.dungeon.rules.adventure.world import Trade, TradeSide, World
from game.dungeon.rules.fighters import Hero
from game.dungeon.rules.items import BACKPACK, BACKPACK_SIZE, Place

REACH = 3
_PESTER_SECONDS = 10


def offer(world: World, hero: Hero, to: int) -> None:
    other = belongings.other_hero(world.realm, hero, to)
    if not within(hero.tile, other.tile, REACH):
        raise Refusal("too_far", f"You must be within {REACH} tiles.")
    if _of(world, hero):
        raise Refusal("offer_open", "Finish or cancel the trade that is open first.")
    wagers.need_other_in_no_duel(other)
    if hero.engaged:
        raise Refusal("in_fight", "A hero cannot trade in a fight.")
    if other.away or other.engaged or _of(world, other):
        raise Refusal("hero_busy", "That hero cannot answer now.")
    if (wait := other.declined.get(hero.id, 0) - world.now) > 0:
        raise Refusal("just_declined", "That hero has just declined.", wait=int(wait) + 1)
    world.trades.append(Trade((TradeSide(hero), TradeSide(other)), next(world.serials)))
    world.realm.mark_dirty(hero, other)


def set_side(world: World, hero: Hero, command: SetTrade) -> None:
    trade, own, _ = _open(world, hero)
    items = [belongings.in_backpack(hero, it) for it in dict.fromkeys(command.items)]
    shops.need_gold(hero, command.gold)
    own.items, own.gold = items, command.gold
    _revise(world, trade)


def agree(world: World, hero: Hero, revision: int) -> None:
    trade, own, other = _open(world, hero)
    if revision != trade.revision:
        raise Refusal("trade_changed", "The trade has changed. Look at it again.")
    if len(hero.backpack) - len(own.items) + len(other.items) > BACKPACK_SIZE:
        raise Refusal("backpack_full", "The backpack has no room for all of that.")
    if len(other.hero.backpack) - len(other.items) + len(own.items) > BACKPACK_SIZE:
        raise Refusal("receiver_full", "That hero's backpack has no room for all of that.")
    own.agreed = True
    world.realm.mark_dirty(hero, other.hero)
    if other.agreed:
        for giver, taker in (own, other), (other, own):
            for item in giver.items:
                world.realm.transfer(item, Place(BACKPACK, taker.hero.id), "traded")
            world.realm.pay(giver.hero, -giver.gold, "traded")
            world.realm.pay(taker.hero, giver.gold, "traded")
        _close(world, trade, "done")


def cancel(world: World, hero: Hero) -> None:
    trade, own, other = _open(world, hero)
    if own is trade.sides[1]:
        hero.declined[other.hero.id] = world.now + _PESTER_SECONDS
    _close(world, trade, "cancelled")


def lapse(world: World, hero: Hero) -> None:
    if trade := _of(world, hero):
        _close(world, trade, "lapsed")


def review(world: World) -> None:
    """A trade stands while both are near and at peace. What one no longer has is taken off it."""
    for trade in list(world.trades):
        one, other = (side.hero for side in trade.sides)
        if not within(one.tile, other.tile, REACH) or any(
            it.away or it.dead or it.engaged or it.clocks.duel for it in (one, other)
        ):
            _close(world, trade, "lapsed")
            continue
        for side in trade.sides:
            items = [it for it in side.items if it in side.hero.backpack]
            if items != side.items or side.gold > side.hero.gold:
                side.items, side.gold = items, min(side.gold, side.hero.gold)
                _revise(world, trade)


def _of(world: World, hero: Hero) -> Trade | None:
    return next((it for it in world.trades if any(side.hero is hero for side in it.sides)), None)


def _open(world: World, hero: Hero) -> tuple[Trade, TradeSide, TradeSide]:
    """The hero's trade, its own side, and the other."""
    if not (trade := _of(world, hero)):
        raise Refusal("no_such_offer", "No trade is open.")
    first, second = trade.sides
    return (trade, first, second) if first.hero is hero else (trade, second, first)


def _revise(world: World, trade: Trade) -> None:
    trade.revision = next(world.serials)
    for side in trade.sides:
        side.agreed = False
        world.realm.mark_dirty(side.hero)


def _close(world: World, trade: Trade, reason: events.TradeEnd) -> None:
    world.trades.remove(trade)
    for side in trade.sides:
        world.realm.mark_dirty(side.hero)
        world.realm.emit(events.TradeEnded(reason), only_to=side.hero.slot)
