"""Emits the events that say how heroes have changed, by comparing their views.

The rules only mark a hero as dirty, so no rule can forget a field.
"""

from typing import Any

from msgspec import Struct

from game.dungeon.rules import events, shapes
from game.dungeon.rules.fighters import Hero
from game.dungeon.rules.realm import Realm


class ChangeNotifier:
    def __init__(self, realm: Realm) -> None:
        self._realm = realm
        self._cards: dict[Hero, Struct] = {}
        self._sheets: dict[Hero, Struct] = {}
        self._odds: dict[Hero, Struct] = {}
        for hero in realm.heroes.values():
            self.track(hero)

    def track(self, hero: Hero) -> None:
        rules = self._realm.rules
        self._cards[hero] = rules.card(hero)
        self._sheets[hero] = rules.sheet(hero)
        self._odds[hero] = rules.odds(hero)

    def forget(self, hero: Hero) -> None:
        del self._cards[hero], self._sheets[hero], self._odds[hero]

    def notify(self) -> None:
        realm = self._realm
        for hero in list(realm.dirty):
            if changes := _update(self._cards, hero, realm.rules.card(hero)):
                realm.emit(events.HeroChanged(hero.slot, shapes.HeroChanges(**changes)))
                if "attack" in changes or "defence" in changes:
                    realm.mark_dirty(*realm.heroes.values())  # Everyone's odds have changed.
        for hero in realm.dirty:
            if changes := _update(self._sheets, hero, realm.rules.sheet(hero)):
                realm.emit(events.YouChanged(shapes.YouChanges(**changes)), only_to=hero.slot)
            if changes := _update(self._odds, hero, realm.rules.odds(hero)):
                realm.emit(events.OddsChanged(shapes.OddsChanges(**changes)), only_to=hero.slot)
        realm.dirty.clear()


def _update(sent: dict[Hero, Struct], hero: Hero, new: Struct) -> dict[str, Any]:
    """Note the hero's new view as sent, and return the fields in which it differs from the last."""
    old, sent[hero] = sent[hero], new
    fields = () if old == new else new.__struct_fields__
    return {name: getattr(new, name) for name in fields if getattr(new, name) != getattr(old, name)}
