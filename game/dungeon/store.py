"""Saving a realm: only what has changed, all in the room's one transaction."""

from collections.abc import Callable
from dataclasses import dataclass, field

import msgspec

from game.core.contract import Json
from game.dungeon import delivery, loading, models, realms, saved, signals
from game.dungeon.rules import items
from game.dungeon.rules.fighters import Hero, Minion, Payment
from game.dungeon.rules.game import Dungeon
from game.dungeon.rules.kinds import Content
from game.dungeon.rules.realm import Realm, Unsaved, Wager
from game.rooms.games import Store
from game.rooms.storage.rows import update_each


class RealmStore(Store):
    _realm: Realm

    def __init__(self, realm_id: str) -> None:
        self._realm_id = realm_id
        self._saved_heroes: dict[Hero, Json] = {}
        self._saved_state: Json = {}

    def load(self, slots: dict[int, int], now: float) -> Dungeon:
        self._realm, state, arriving = loading.realm(self._realm_id, slots, now)
        game = Dungeon(self._realm, state)
        for slot, hero in arriving.items():
            game.join(slot, hero)
        return game

    def load_player(self, player_id: int) -> Hero:
        return loading.hero(player_id)

    def load_content(self) -> Content:
        return loading.content(self._realm.content.map.slug)

    def changes(self) -> Callable[[], None] | None:
        realm = self._realm
        unsaved, realm.unsaved = realm.unsaved, Unsaved()
        changes = _Changes(
            realm.id, unsaved.transfers, unsaved.minions, unsaved.wagers, unsaved.payments
        )
        changes.kills = unsaved.kills
        changed = [*unsaved.renewed, *(it.item for it in unsaved.transfers)]
        changes.items = [_item_row(item) for item in {it.id: it for it in changed}.values()]
        living = (realm.minions[key] for key in unsaved.minions if key in realm.minions)
        changes.minions = [_minion_row(realm, minion) for minion in living]
        for hero in unsaved.departed:
            self._saved_heroes.pop(hero, None)
            changes.heroes[hero.id] = _hero_columns(realm, hero) | {"x": None, "y": None}
        for hero in realm.heroes.values():
            columns, known = _hero_columns(realm, hero), self._saved_heroes.get(hero)
            self._saved_heroes[hero] = columns
            if columns != known:
                changes.heroes[hero.id] = {
                    name: value
                    for name, value in columns.items()
                    if not known or known[name] != value
                }
        if (state := _realm_state(realm)) != self._saved_state:
            changes.state = self._saved_state = state
        anything = (
            changes.heroes
            or changes.items
            or changes.minion_ids
            or changes.state
            or changes.payments
            or changes.kills
        )
        return changes.write if anything else None


@dataclass
class _Changes:
    realm_id: str
    transfers: list[items.Transfer]
    minion_ids: set[str]
    wagers: list[Wager]
    payments: list[Payment]
    items: list[models.Item] = field(default_factory=list)
    minions: list[models.Minion] = field(default_factory=list)
    heroes: dict[int, Json] = field(default_factory=dict)
    state: Json | None = None
    kills: dict[tuple[int, str], int] = field(default_factory=dict)

    def write(self) -> None:
        update_each(models.Hero, self.heroes)
        if self.state:
            models.Realm.objects.filter(pk=self.realm_id).update(state=self.state)
        if self.minion_ids:
            models.Minion.objects.filter(pk__in=self.minion_ids).delete()
            models.Minion.objects.bulk_create(self.minions)
        if self.items:
            self._write_items()
        if self.payments:
            delivery.record_payments(self.payments)
        if self.kills:
            signals.monsters_killed.send(None, game=realms.GAME, kills=self.kills)
        for match, stakes in self.wagers:
            wager = models.Wager.objects.create(match=match, realm_id=self.realm_id)
            for hero_id, item_id in stakes.items():
                wager.stakes.create(hero_id=hero_id, item_id=item_id)
            signals.wager_struck.send(None, wager=wager)

    def _write_items(self) -> None:
        # A slot is unique, so in a swap the old item has to leave it first.
        models.Item.objects.bulk_create(
            sorted(self.items, key=lambda row: row.place in items.EQUIPMENT),
            update_conflicts=True,
            unique_fields=["id"],
            update_fields=["place", "hero", "rank", "realm", "x", "y", "expires_at", "owner"],
        )
        models.LedgerEntry.objects.bulk_create(
            models.LedgerEntry(item_id=item.id, source=str(source), target=str(target), reason=why)
            for item, source, target, why in self.transfers
        )


def _hero_columns(realm: Realm, hero: Hero) -> Json:
    return {
        "look": hero.look,
        "map_id": hero.map,
        "level": hero.level,
        "experience": hero.experience,
        "health": hero.health,
        "mana": hero.mana,
        "realm_id": realm.id,
        "x": hero.tile[0],
        "y": hero.tile[1],
        "clocks": msgspec.to_builtins(saved.HeroClocks(hero.clocks)),
        "gold": hero.gold,
        "progress": msgspec.to_builtins(saved.HeroProgress(hero.progress)),
    }


def _realm_state(realm: Realm) -> Json:
    dice = realm.dice
    owed = realm.minions_owed, realm.treasures_due, list(realm.respawns_due.items())
    whole = saved.RealmState(dice.seed, dice.rolls, realm.plan, *owed)
    setattr(whole, realm.rules.saved_as, realm.rules.save())
    state: Json = msgspec.to_builtins(whole)
    return state


def _minion_row(realm: Realm, minion: Minion) -> models.Minion:
    return models.Minion(
        id=minion.id,
        realm_id=realm.id,
        kind_id=minion.kind.slug,
        level=minion.level,
        health=minion.health,
        x=minion.tile[0],
        y=minion.tile[1],
    )


def _item_row(item: items.Item) -> models.Item:
    place, holder = item.place
    x, y = item.tile or (None, None)
    return models.Item(
        id=item.id,
        kind_id=item.kind.slug,
        place=place,
        hero_id=holder if isinstance(holder, int) else None,
        realm_id=holder if isinstance(holder, str) else None,
        rank=item.rank,
        x=x,
        y=y,
        expires_at=item.expires_at,
        roll=msgspec.to_builtins(item.roll),
        owner=item.owner,
    )
