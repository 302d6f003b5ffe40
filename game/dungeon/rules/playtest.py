"""The Dungeon with one throwaway hero, who has nothing to lose and nowhere else to go."""

from game.core.contract import Json, Refusal
from game.dungeon.rules.fighters import Hero
from game.dungeon.rules.game import Dungeon
from game.dungeon.rules.items import BACKPACK, HAND, SPELL_BOOK, Item, Place
from game.dungeon.rules.kinds import HEALTH_POTION, PRIZE, SPELL, WEAPON
from game.dungeon.rules.things import Way

_KIT = ((WEAPON, HAND), (SPELL, SPELL_BOOK), (HEALTH_POTION, BACKPACK))


class Playtest(Dungeon):
    def join(self, slot: int, player: Hero) -> None:
        """With the best gear of its level, as a player of that level would come."""
        realm = self.realm
        player.experience = realm.tuning.experience_for(player.level)
        player.refill()
        super().join(slot, player)
        usable = [kind for kind in realm.content.items.values() if kind.level <= player.level]
        usable = [kind for kind in usable if not kind.adventure]
        for wanted, place in _KIT if player.level > 1 else ():
            if kinds := [kind for kind in usable if kind.kind == wanted and kind.slug != PRIZE]:
                best = max(kinds, key=lambda kind: kind.attack + kind.points)
                realm.transfer(Item(realm.dice.new_id(), best), Place(place, player.id), "lent")
        self._after_change()

    def leave(self, slot: int, reason: str) -> None:
        # The next play-test need not wait for this one's fight.
        super().leave(slot, "kicked" if reason == "moved" else reason)

    def view(self, slot: int | None) -> Json:
        return super().view(slot) | {"playtest": True}

    def _go(self, hero: Hero, way: Way) -> None:
        raise Refusal("playtest", "A play-test stays on its map.", name=way.name)
