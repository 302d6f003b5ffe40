"""What an effect does to a hero. It is the same whether or not the hero is in a realm."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import cast

from game.core.contract import Json
from game.core.events import GameEvent
from game.dungeon.rules import effects, events, experience, views
from game.dungeon.rules.fighters import Hero, Payment
from game.dungeon.rules.items import BACKPACK, ESCROW, WAITING, Item, Place, Transfer
from game.dungeon.rules.kinds import ItemKind
from game.dungeon.rules.realm import Realm
from game.dungeon.rules.tuning import Tuning


@dataclass
class Result:
    hero: Hero
    transfers: list[Transfer] = field(default_factory=list)
    payments: list[Payment] = field(default_factory=list)
    events: list[tuple[GameEvent, int | None]] = field(default_factory=list)
    """As arguments of `Realm.emit`."""


def apply(
    before: Hero, effect: effects.AnyEffect, kinds: Mapping[str, ItemKind], tuning: Tuning
) -> Result:
    """Pure: `before` and its items are left as they are."""
    result = Result(hero := before.copy())
    duel = hero.clocks.duel
    match effect:
        case effects.Edit():
            _edit(hero, effect.fields, tuning)
            if paid := effect.fields.get("gold", hero.gold) - hero.gold:
                result.payments.append(hero.add_gold(paid, "edited"))
            for item in hero.outlevelled:
                hero.held[item.place.name].remove(item)
                _stow(result, replace(item), "demoted")
        case effects.Reward():
            if effect.experience:
                reason = cast(events.GainReason, effect.game)
                result.events += experience.add(hero, effect.experience, reason, tuning)
            _deliver(result, effect.items, kinds)
        case effects.PartyChanged():
            hero.party = effect.party
        case effects.StartOver():
            hero.progress.campaigns.pop(effect.campaign, None)
        case effects.Dealt():
            if duel and duel.match == effect.match:
                duel.dealt = True
        case effects.Settled():
            if duel and duel.match == effect.match:
                hero.clocks.duel = None
                ended = events.DuelEnded(hero.slot, duel.match, duel.rival, effect.outcome)
                result.events.append((ended, None))
            _deliver(result, effect.items, kinds)
    return result


def apply_in(realm: Realm, hero: Hero, effect: effects.AnyEffect) -> None:
    """For a seated hero. `game.dungeon.delivery.deliver` does the same for an absent one."""
    result = apply(hero, effect, realm.content.items, realm.tuning)
    hero.update(result.hero)
    realm.unsaved.transfers += result.transfers
    realm.unsaved.payments += result.payments
    realm.news.of_value = True
    realm.mark_dirty(hero)
    for event, only_to in result.events:
        realm.emit(event, only_to)


def check_equipment(realm: Realm, hero: Hero) -> None:
    if hero.outlevelled:
        apply_in(realm, hero, effects.Edit({}))  # Every edit puts it away.


def _edit(hero: Hero, fields: Json, tuning: Tuning) -> None:
    """Set these fields, and bring the others into line with them."""
    dead = hero.dead
    for name in effects.EDITABLE:
        if name in fields and name != "gold":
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


def _deliver(
    result: Result, escrowed: list[effects.EscrowedItem], kinds: Mapping[str, ItemKind]
) -> None:
    hero = result.hero
    for it in escrowed:
        item = Item(it.id, kinds[it.kind], Place(ESCROW, hero.id), roll=it.roll)
        _stow(result, item, "delivered")
        received = events.Received(views.item(item), it.reason, item.place.name == WAITING)
        result.events.append((received, hero.slot))


def _stow(result: Result, item: Item, reason: str) -> None:
    """Into the backpack, or if that is full, to wait until it is claimed."""
    hero, source = result.hero, item.place
    hero.hold(item, BACKPACK if hero.has_room() else WAITING)
    result.transfers.append(Transfer(item, source, item.place, reason))
