"""Picking up, using, dropping, giving and claiming."""

from math import inf

from game.core.contract import Refusal
from game.dungeon.rules import events, experience, spawning, views
from game.dungeon.rules.fighters import Hero
from game.dungeon.rules.items import (
    BACKPACK,
    HAND,
    NOWHERE,
    SPELL_BOOK,
    USES,
    WAITING,
    Drink,
    Equip,
    Item,
    Learn,
    Place,
)
from game.dungeon.rules.realm import Realm


def pick_up(realm: Realm, hero: Hero, item_id: str | None) -> None:
    here = [it for it in realm.ground.values() if it.tile == hero.tile]
    pile = [it for it in here if item_id in (None, it.id) and it.owner in (None, hero.id)]
    if not pile:
        raise Refusal("nothing_here", "There is no such treasure on this tile.")
    need_room(hero)
    # A chest first, then what was dropped last.
    item = max(pile, key=lambda it: (it.expires_at or inf, it.id))
    fresh, owner = item.fresh, item.owner
    realm.transfer(item, Place(BACKPACK, hero.id), "picked_up")
    spawning.tell_owner(realm, owner, events.PickedUp(hero.slot, views.item(item)))
    if fresh:
        spawning.replace_treasure(realm, hero.tile)
        experience.gain(realm, hero, realm.tuning.treasure_experience, "treasure")
        realm.rules.share_treasure(hero)


def drop(
    realm: Realm, hero: Hero, item_id: str, reason: str = "dropped", owner: int | None = None
) -> None:
    item = in_backpack(hero, item_id)
    spawning.lay(realm, item, hero.tile, reason, realm.now + realm.tuning.dropped_seconds, owner)
    spawning.tell_owner(realm, owner, events.Dropped(hero.slot, views.treasure(item)))


def give(realm: Realm, hero: Hero, item_id: str, to: int) -> None:
    item = in_backpack(hero, item_id)
    receiver = companion(realm, hero, to)
    if not receiver.has_room():
        raise Refusal("receiver_full", "That hero's backpack is full.")
    realm.transfer(item, Place(BACKPACK, receiver.id), "given")
    realm.emit(events.Gave(hero.slot, views.item(item), to))


def use(realm: Realm, hero: Hero, item_id: str) -> None:
    item = in_backpack(hero, item_id)
    match USES.get(item.kind.kind):
        case Equip(slot):
            _equip(realm, hero, item, slot)
        case Learn():
            _learn(realm, hero, item)
        case Drink(restores):
            _drink(realm, hero, item, restores)
        case None:
            raise Refusal("no_effect", "That kind of item cannot be used.")


def unequip(realm: Realm, hero: Hero, slot: str = HAND) -> None:
    if not hero.held[slot]:
        raise Refusal("no_weapon", "Nothing is equipped there.")
    need_room(hero)
    [item] = hero.held[slot]
    realm.transfer(item, Place(BACKPACK, hero.id), "unequipped")
    realm.emit(events.Unequipped(hero.slot, views.item(item)))


def claim(realm: Realm, hero: Hero, item_id: str) -> None:
    if not (item := next((it for it in hero.held[WAITING] if it.id == item_id), None)):
        raise Refusal("no_such_item", "No such item waits to be claimed.")
    need_room(hero)
    realm.transfer(item, Place(BACKPACK, hero.id), "claimed")
    realm.emit(events.Claimed(views.item(item)), only_to=hero.slot)


def other_hero(realm: Realm, hero: Hero, slot: int) -> Hero:
    other = realm.heroes.get(slot)
    if other is None or other is hero or other.dead:
        raise Refusal("no_such_hero", "No other living hero has that number.")
    return other


def companion(realm: Realm, hero: Hero, slot: int) -> Hero:
    """Another living hero on the same tile."""
    other = other_hero(realm, hero, slot)
    if other.tile != hero.tile:
        raise Refusal("too_far", "You must stand on the same tile.")
    return other


def _need_level(hero: Hero, item: Item) -> None:
    if hero.level < item.level:
        raise Refusal("level_too_low", f"Needs level {item.level}.", level=item.level)


def _equip(realm: Realm, hero: Hero, item: Item, slot: str) -> None:
    _need_level(hero, item)
    if not hero.has_room(slot):
        realm.transfer(hero.held[slot][0], Place(BACKPACK, hero.id), "unequipped")
    realm.transfer(item, Place(slot, hero.id), "equipped")
    realm.emit(events.Equipped(hero.slot, views.item(item)))


def _learn(realm: Realm, hero: Hero, spell: Item) -> None:
    if any(known.kind.slug == spell.kind.slug for known in hero.held[SPELL_BOOK]):
        raise Refusal("already_known", "That spell is in the spell book already.")
    _need_level(hero, spell)
    realm.transfer(spell, Place(SPELL_BOOK, hero.id), "learned")
    realm.emit(events.Learned(hero.slot, views.item(spell)))


def _drink(realm: Realm, hero: Hero, potion: Item, restores: str) -> None:
    heals = restores == "health"
    missing = hero.max_health - hero.health if heals else hero.max_mana - hero.mana
    points = min(potion.kind.points, missing)
    if points <= 0:
        raise Refusal("no_effect", "That potion would do nothing now.")
    realm.rules.spend_turn(hero)
    if heals:
        hero.health += points
    else:
        hero.mana += points
    realm.transfer(potion, Place(NOWHERE), "drunk")
    realm.emit(events.Drank(hero.slot, views.item(potion), points))


def in_backpack(hero: Hero, item_id: str) -> Item:
    for item in hero.backpack:
        if item.id == item_id:
            return item
    raise Refusal("no_such_item", "That item is not in the backpack.")


def in_spell_book(hero: Hero, id_or_slug: str) -> Item:
    for spell in hero.held[SPELL_BOOK]:
        if id_or_slug in (spell.id, spell.kind.slug):
            return spell
    raise Refusal("unknown_spell", "That spell is not in the spell book.")


def need_room(hero: Hero) -> None:
    if not hero.has_room():
        raise Refusal("backpack_full", "The backpack is full.")
