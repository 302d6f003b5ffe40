"""Tells viewers how heroes have changed, by comparing views.

The rules only mark a hero as dirty, so no rule can forget a field.
"""

from game.core.contract import Json
from game.dungeon.rules import views
from game.dungeon.rules.fighters import Hero
from game.dungeon.rules.realm import Realm


class ChangeNotifier:
    def __init__(self, realm: Realm) -> None:
        self._realm = realm
        self._cards: dict[Hero, Json] = {}
        self._sheets: dict[Hero, Json] = {}
        self._odds: dict[Hero, Json] = {}
        for hero in realm.heroes.values():
            self.track(hero)

    def track(self, hero: Hero) -> None:
        self._cards[hero] = views.card(hero)
        self._sheets[hero] = views.sheet(hero, self._realm.tuning)
        self._odds[hero] = views.odds(self._realm, hero)

    def forget(self, hero: Hero) -> None:
        del self._cards[hero], self._sheets[hero], self._odds[hero]

    def notify(self) -> None:
        realm = self._realm
        for hero in list(realm.dirty):
            if changes := _update(self._cards[hero], views.card(hero)):
                realm.tell("hero_changed", slot=hero.slot, changes=changes)
                if "attack" in changes or "defence" in changes:
                    realm.mark_dirty(
                        *realm.heroes.values()
                    )  # Everyone's odds have changed.
        for hero in realm.dirty:
            if changes := _update(self._sheets[hero], views.sheet(hero, realm.tuning)):
                realm.whisper(hero, "you_changed", changes=changes)
            if changes := _update(self._odds[hero], views.odds(realm, hero)):
                realm.whisper(hero, "odds_changed", changes=changes)
        realm.dirty.clear()


def _update(told: Json, current: Json) -> Json:
    changes = {name: value for name, value in current.items() if told[name] != value}
    told.update(changes)
    return changes
