"""The Dungeon with one throwaway hero, who has nothing to lose and nowhere else to go."""

from collections.abc import Mapping

from game.core.contract import Json, Refusal
from game.dungeon.rules import items, kinds
from game.dungeon.rules.adventure import loot, spawning, things
from game.dungeon.rules.adventure.ruleset import Adventure
from game.dungeon.rules.campaigns import content, script
from game.dungeon.rules.campaigns.script import Variable
from game.dungeon.rules.fighters import CampaignProgress, Hero
from game.dungeon.rules.game import Dungeon
from game.dungeon.rules.gear import growth
from game.dungeon.rules.items import Place
from game.dungeon.rules.layout import Tile
from game.dungeon.rules.realm import Realm
from game.dungeon.rules.things import Way

_SUPPLIES = {kinds.SPELL: items.SPELL_BOOK, kinds.HEALTH_POTION: items.BACKPACK}
_GEAR = {kinds.WEAPON: items.HAND, kinds.ARMOUR: items.ARMOUR, kinds.CHARM: items.CHARM}
_WEAPONS = {
    "barbarian": "bearded-axe",
    "bard": "travellers-lute",
    "cleric": "pilgrims-mace",
    "dwarf": "miners-pick",
    "knight": "soldiers-sword",
    "mage": "ember-staff",
    "ranger": "ash-bow",
    "rogue": "curved-knife",
    "witch": "crooked-wand",
}
"""The picture that suits each class. It decides between weapons that are as strong."""
_GOLD = 200
"""At level 1, for trying shops."""


class Playtest(Dungeon):
    def join(self, slot: int, player: Hero) -> None:
        """With the best gear of its level, as a player of that level would come."""
        realm = self.realm
        player.experience = realm.tuning.experience_for(player.level)
        player.refill()
        if realm.content.map.rules == "adventure":
            player.gold = round(_GOLD * growth(player.level))
        super().join(slot, player)
        if player.level > 1:
            self._lend_kit(player)
        self._after_change()

    def leave(self, slot: int, reason: str) -> None:
        # The next play-test need not wait for this one's fight.
        super().leave(slot, "kicked" if reason == "moved" else reason)

    def view(self, slot: int | None) -> Json:
        return super().view(slot) | {"playtest": True}

    def _go(self, hero: Hero, way: Way) -> None:
        hero.clocks.arrives_at = None
        raise Refusal("playtest", "A play-test stays on its map.", name=way.name)

    def _lend_kit(self, hero: Hero) -> None:
        """Adventure's gear is common and of the hero's level, so no affix skews the test."""
        realm, adventure = self.realm, self.realm.content.map.rules == "adventure"
        usual = realm.content.usual_items()
        usable = [it for it in usual if it.level <= hero.level and it.slug != kinds.PRIZE]
        usable.sort(key=lambda it: not (it.adventure and it.picture == _WEAPONS.get(hero.look)))
        for wanted, place in (_GEAR | _SUPPLIES).items():
            rolled = adventure and wanted in _GEAR
            if fitting := [it for it in usable if it.kind == wanted and it.adventure == rolled]:
                best = max(fitting, key=lambda it: it.attack + it.defence + it.points)
                item = loot.make(realm.dice, best, hero.level, "common")
                realm.transfer(item, Place(place, hero.id), "lent")


class CampaignPlaytest(Playtest):
    """Its hero starts with these variables, and its portals work: each map is a new realm."""

    def __init__(self, realm: Realm, tile: Tile | None, values: Mapping[Variable, int]) -> None:
        super().__init__(realm)
        self._tile, self._values = tile, values

    def join(self, slot: int, player: Hero) -> None:
        realm, story, emitted = self.realm, self.realm.content.story, len(self.news.events)
        assert story
        assert isinstance(realm.rules, Adventure)
        world = realm.rules.world
        progress = player.progress.campaigns[story.slug] = CampaignProgress()
        for (kind, name), value in self._values.items():
            if kind in script.OF_THE_CAMPAIGN:
                progress.variables[story.stored(Variable(kind, name))] = value
            elif kind == "beaten" and name in world.packs:
                world.record.beaten[name] = list(range(len(world.packs[name].roster)))
            elif kind in ("open", "pulled"):
                (world.record.doors if kind == "open" else world.record.levers).append(name)
            elif kind == "called" and name in world.packs:
                world.record.called.append(name)
        realm.rules.adopt()
        del self.news.events[emitted:]
        player.clocks.arrives_at = self._tile
        super().join(slot, player)
        for (kind, name), count in self._values.items():
            if kind == "called" and isinstance(person := world.things.get(name), things.Person):
                spawning.add_follower(world, world.heroes[player], person)
            elif kind == "item" and (
                known := realm.content.items.get(story.on_site("items", name))
            ):
                for _ in range(count):
                    loot.hand_over(world, player, loot.make(realm.dice, known, 1, "common"))
        self._after_change()
        self.news.restate, self._tile = True, None

    def _go(self, hero: Hero, way: Way) -> None:
        story = self.realm.content.story
        if story and way.slug in story.own_maps:
            self._come_again(
                hero, content.on_map(story, story.own_maps[way.slug], self.realm.content)
            )
        else:
            self._after_change()  # The portal's trigger has run, though the hero is refused.
            super()._go(hero, way)
