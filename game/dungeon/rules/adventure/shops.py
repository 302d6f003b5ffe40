"""Buying, selling, salvaging and the stash. Nothing costs less than a shop pays for it."""

from collections.abc import Callable

from game.core.contract import Refusal
from game.dungeon.rules import belongings, views
from game.dungeon.rules import events as base_events
from game.dungeon.rules.adventure import events, loot, variables
from game.dungeon.rules.adventure.catalog import Shop, Ware
from game.dungeon.rules.adventure.commands import Buy
from game.dungeon.rules.adventure.things import Person
from game.dungeon.rules.adventure.world import World
from game.dungeon.rules.fighters import Hero
from game.dungeon.rules.gear import growth
from game.dungeon.rules.items import BACKPACK, NOWHERE, SOLD, STASH, WAITING, Item, Place
from game.dungeon.rules.kinds import ItemKind


def show(world: World, hero: Hero, keeper: Person) -> None:
    if (shop := world.catalog.shops.get(keeper.shop)) and variables.is_there(world, hero, keeper):
        wares = [
            events.Ware(number, views.item(sample), price)
            for number, (sample, price) in _on_sale(world, hero, shop).items()
        ]
        world.realm.emit(events.ShopOpened(keeper.id, shop.name, wares), only_to=hero.slot)


def buy(world: World, hero: Hero, command: Buy) -> None:
    keeper = _keeper(world, hero, lambda it: it.id == command.thing and _sells(world, it))
    wares = _on_sale(world, hero, world.catalog.shops[keeper.shop])
    if command.ware not in wares:
        raise Refusal("no_such_item", "The shop has no such ware.")
    sample, price = wares[command.ware]
    if command.price not in (None, price):
        raise Refusal("price_changed", f"It costs {price} gold now.", gold=price)
    _need_room_and_gold(hero, price)
    rarity = sample.roll.rarity if sample.roll else "common"
    _take(
        world, hero, loot.make(world.realm.dice, sample.kind, hero.level, rarity), price, "bought"
    )


def sell(world: World, hero: Hero, item_id: str) -> None:
    _keeper(world, hero, lambda it: _sells(world, it))
    item = _to_part_with(hero, item_id)
    if not hero.has_room(SOLD):
        world.realm.transfer(hero.held[SOLD][0], Place(NOWHERE), "resold")
    _give_up(world, hero, item, Place(SOLD, hero.id), item.worth, "sold")


def buy_back(world: World, hero: Hero, item_id: str) -> None:
    _keeper(world, hero, lambda it: _sells(world, it))
    item = _in(hero, item_id, SOLD)
    _need_room_and_gold(hero, item.worth)
    _take(world, hero, item, item.worth, "bought_back")


def salvage(world: World, hero: Hero, item_id: str) -> None:
    """Anywhere. Loot on the hero's own tile can be salvaged without room in the backpack."""
    item = world.realm.ground.get(item_id)
    if item and item.owner == hero.id and item.tile == hero.tile:
        world.realm.emit(base_events.TreasureVanished(item.id), only_to=hero.slot)
    else:
        item = _to_part_with(hero, item_id)
    _give_up(world, hero, item, Place(NOWHERE), item.scrap, "salvaged")


def stash(world: World, hero: Hero, item_id: str) -> None:
    _keeper(world, hero, lambda it: it.stash)
    item = _to_part_with(hero, item_id)
    if not hero.has_room(STASH):
        raise Refusal("stash_full", "The stash is full.")
    world.realm.transfer(item, Place(STASH, hero.id), "stashed")


def unstash(world: World, hero: Hero, item_id: str) -> None:
    _keeper(world, hero, lambda it: it.stash)
    item = _in(hero, item_id, STASH)
    belongings.need_room(hero)
    world.realm.transfer(item, Place(BACKPACK, hero.id), "unstashed")


def need_gold(hero: Hero, gold: int) -> None:
    if hero.gold < gold:
        raise Refusal("not_enough_gold", f"Needs {gold} gold.", gold=gold)


def offer(ware: Ware, kind: ItemKind, level: int, item_id: str = "") -> tuple[Item, int] | None:
    """A sample and its price, if it is sold to a hero of this level."""
    if kind.retired or kind.level > level:
        return None
    roll = loot.sure_roll(kind, level, ware.rarity) if loot.is_gear(kind) else None
    sample = Item(item_id, kind, roll=roll)
    return sample, max(round(ware.price * growth(level)) if roll else ware.price, sample.worth)


def _on_sale(world: World, hero: Hero, shop: Shop) -> dict[int, tuple[Item, int]]:
    """By their number in the shop: a sample of each ware for the hero's level, and its price."""
    found = {}
    for number, ware in enumerate(shop.wares):
        kind = world.realm.content.items.get(ware.item)
        if kind and (offered := offer(ware, kind, hero.level, f"ware-{number}")):
            found[number] = offered
    return found


def _sells(world: World, person: Person) -> bool:
    return person.shop in world.catalog.shops


def _keeper(world: World, hero: Hero, fits: Callable[[Person], bool]) -> Person:
    for it in (it for it in world.things.values() if isinstance(it, Person) and fits(it)):
        if world.grid.touches(hero.tile, it.tile) and variables.is_there(world, hero, it):
            return it
    raise Refusal("no_keeper", "Stand beside whoever keeps the shop or the stash.")


def _in(hero: Hero, item_id: str, *places: str) -> Item:
    for item in (item for place in places for item in hero.held[place]):
        if item.id == item_id:
            return item
    raise Refusal("no_such_item", "The hero has no such item there.")


def _to_part_with(hero: Hero, item_id: str) -> Item:
    return _in(hero, item_id, BACKPACK, WAITING)


def _need_room_and_gold(hero: Hero, price: int) -> None:
    need_gold(hero, price)
    belongings.need_room(hero)


def _take(world: World, hero: Hero, item: Item, price: int, reason: str) -> None:
    world.realm.pay(hero, -price, reason)
    world.realm.transfer(item, Place(BACKPACK, hero.id), reason)
    world.realm.emit(base_events.Received(views.item(item), "bought", False), only_to=hero.slot)


def _give_up(
    world: World, hero: Hero, item: Item, place: Place, gold: int, reason: events.GoldReason
) -> None:
    world.realm.transfer(item, place, reason)
    world.realm.pay(hero, gold, reason)
    world.realm.emit(events.Paid(gold, reason), only_to=hero.slot)
