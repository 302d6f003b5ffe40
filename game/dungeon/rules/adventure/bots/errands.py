"""What a party of bots does between fights: loot, shop, rest, and go on, to bosses last."""

from game.dungeon.rules import shapes
from game.dungeon.rules.adventure.bots.player import Player
from game.dungeon.rules.adventure.bots.routes import route
from game.dungeon.rules.adventure.bots.sight import Foe, Sight
from game.dungeon.rules.adventure.commands import Buy, Interact, Salvage
from game.dungeon.rules.adventure.shapes import Thing
from game.dungeon.rules.commands import Attack, Claim, PickUp, Use
from game.dungeon.rules.gear import GEAR_KINDS
from game.dungeon.rules.layout import Tile

_RESTED = 0.8
_MOST_POTIONS = 7
"""The rest of the backpack is for loot."""

_BUYS_UP_TO, _STEPS_TO_A_SHOP = 5, 30
UPGRADE = 1.1
"""Gear counts as an upgrade if it is at least this many times as strong as what is worn."""

_Goal = Foe | Thing | shapes.Treasure


class Errands:
    def __init__(self, sight: Sight, state: shapes.Realm) -> None:
        self._sight = sight
        self._quarry = list(sight.foes.values())
        """Only those of the start, since a map's packs and treasures may come back."""
        self._treasures = list(state.treasures)
        self._opened: set[str] = set()
        self._keys: set[str] = set()
        """Of the whole party, since one who lagged behind may have missed the chest."""
        self._goal: _Goal | None = None
        self._busy: set[int] = set()
        shops = (it for it in state.things if "shop" in (it.offers or ()))
        self._counters = {at: it.id for it in shops for at in self._beside(it)}
        self._shopped: set[int] = set()
        """Those who have looked for a shop since the last fight or door."""
        self.finished = False
        self.upgrades = 0

    @property
    def cleared(self) -> bool:
        return not any(it.id in self._sight.foes for it in self._quarry)

    def interrupt(self) -> None:
        self._goal = None
        self._busy, self._shopped = set(self._sight.friends), set()

    def act(self, player: Player, danger: frozenset[Tile]) -> None:
        if self._is_busy(player, danger):
            return
        if isinstance(self._goal, Foe) and self._goal.id not in self._sight.foes:
            self._goal = None
        if not self._goal and not self._busy:
            self._goal = self._nearest_goal(player)
            self.finished = not self._goal
        if self._goal:
            self._pursue(player, self._goal, danger)

    def _is_busy(self, player: Player, danger: frozenset[Tile]) -> bool:
        """It sees to its own things, and rests. The party sets no new goal meanwhile."""
        me, you = player.me, player.you
        self._busy.add(player.slot)
        self._keys.update(you.keys)
        if self._tidy(player) or self._shop(player) or self._fetch_loot(player, danger):
            return True
        if me.health < _RESTED * me.max_health or you.mana < _RESTED * you.max_mana:
            return True
        self._busy.remove(player.slot)
        return False

    def _tidy(self, player: Player) -> bool:
        """Wear what is stronger, keep the best health potions, and salvage the rest."""
        you = player.you
        potions = [it for it in you.backpack if it.kind == "health_potion"]
        if len(potions) > _MOST_POTIONS:
            return player.send(Salvage(min(potions, key=lambda it: it.points or 0).id))
        for item in you.backpack:
            if item.kind in GEAR_KINDS:
                worn = strength(getattr(you, item.kind))
                if strength(item) > worn and player.send(Use(item.id)):
                    self.upgrades += strength(item) >= UPGRADE * worn
                    return True
            if item.kind != "health_potion":
                return player.send(Salvage(item.id))
        return bool(you.waiting) and player.send(Claim(you.waiting[0].id))

    def _fetch_loot(self, player: Player, danger: frozenset[Tile]) -> bool:
        if not player.loot:
            return False
        item, tile = next(iter(player.loot.items()))
        if not (player.walk(item, tile.__eq__, danger, 30) or tile in danger):
            player.send(PickUp(item))
            del player.loot[item]
        return True

    def _shop(self, player: Player) -> bool:
        """Buy the best health potions that it can afford, if a shop is near."""
        you, counters = player.you, self._counters
        if not counters or player.slot in self._shopped:
            return False
        if sum(it.kind == "health_potion" for it in you.backpack) < _BUYS_UP_TO:
            if player.walk("shop", counters.__contains__, most_steps=_STEPS_TO_A_SHOP):
                return True
            if (keeper := counters.get(player.me.tile)) and player.send(Interact(keeper)):
                wares = (it for it in player.wares if it.item.kind == "health_potion")
                cheap = (it for it in wares if it.price <= you.gold)
                best = max(cheap, key=lambda it: it.item.points or 0, default=None)
                if best and player.send(Buy(keeper, best.ware)):
                    return True
        self._shopped.add(player.slot)
        return False

    def _nearest_goal(self, player: Player) -> _Goal | None:
        sight = self._sight
        foes = [it for it in self._quarry if it.id in sight.foes]
        things = [it for it in sight.things.values() if self._can_open(it)]
        lesser: list[_Goal] = [*(it for it in foes if it.role != "boss"), *things, *self._treasures]
        for goals in lesser, foes:
            by_tile = {at: goal for goal in goals for at in self._beside(goal)}
            path = route(sight.grid, player.me.tile, by_tile.__contains__, sight.standing)
            if path is not None:
                return by_tile[path[0] if path else player.me.tile]
        return None

    def _can_open(self, thing: Thing) -> bool:
        if thing.type not in ("door", "chest") or thing.sealed or thing.id in self._opened:
            return False
        return not thing.key or thing.key in self._keys

    def _beside(self, goal: _Goal) -> list[Tile]:
        tile = goal.tile if isinstance(goal, Foe) else (goal.x, goal.y)
        return [tile] if isinstance(goal, shapes.Treasure) else self._sight.grid.touching(tile)

    def _pursue(self, player: Player, goal: _Goal, danger: frozenset[Tile]) -> None:
        tile = player.me.tile
        if isinstance(goal, Foe) and self._sight.grid.reaches(tile, goal.tile, player.reach):
            player.send(Attack(minion=goal.id))
        elif not player.walk(goal, set(self._beside(goal)).__contains__, danger) and not danger:
            if isinstance(goal, Thing) and player.send(Interact(goal.id)):
                self._opened.add(goal.id)
                self.interrupt()
            elif isinstance(goal, shapes.Treasure):
                player.send(PickUp(goal.id))
                self._treasures.remove(goal)
            self._goal = None


def strength(item: shapes.Item | None) -> int:
    return (item.attack or 0) + (item.defence or 0) if item else 0
