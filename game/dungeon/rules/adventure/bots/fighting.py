"""How a bot fights. It knows roles, marks and its own buttons, and no monster or move by name."""

from math import inf

from game.dungeon.rules.adventure.bots.player import Player
from game.dungeon.rules.adventure.bots.routes import route
from game.dungeon.rules.adventure.bots.sight import REACTION_SECONDS, Foe, Friend, Mark
from game.dungeon.rules.adventure.commands import Brace, UsePower
from game.dungeon.rules.adventure.grid import distance, within
from game.dungeon.rules.adventure.shapes import Power
from game.dungeon.rules.commands import Attack, Use
from game.dungeon.rules.layout import Tile

_FIRST = {"healer": 0, "shielder": 0, "summoner": 1, "boss": 3}
"""By role, the order in which foes are killed. Any other is 2."""
_DRINKS_BELOW, _HEALS_BELOW = 0.5, 0.85
_DETOUR_STEPS = 12
_NOWHERE: frozenset[Tile] = frozenset()


class Fighter:
    def __init__(self, player: Player, dodges: bool) -> None:
        """One that does not dodge ignores warnings, but still leaves tiles that keep hurting."""
        self._player, self._sight, self._me = player, player.sight, player.me
        self._dodges = dodges
        self._target: Foe | None = None
        self._chooses_at, self._drinks_at = 0.0, inf
        self._noticed: list[Mark] = []
        self._warned = self._gather = self._watched = _NOWHERE
        self.danger = _NOWHERE

    def act(self) -> bool:
        """False if there is nothing to fight or dodge."""
        sight = self._sight
        if sight.marks or self._noticed:
            self._read_marks()
        if not self._me.health:  # The blow that it braced for has felled it.
            return True
        target = None
        if sight.awake:
            self._drink()
            target = self._choose_target()
        urgent = self._heed_marks(target) or self._raise_a_friend()
        if target:
            if not urgent:
                self._take_position(target)
            self._strike(target, with_powers=not urgent)
        return urgent or bool(sight.awake)

    def _read_marks(self) -> None:
        player, now, noticed = self._player, self._sight.now, []
        for mark in list(self._sight.marks.values()):
            if mark.landed and self._me.tile in mark.tiles and mark.intent != "shared":
                # As the page does, so that a step taken after the blow is no dodge.
                player.send(Brace(mark.id))
            if (due := mark.noticed_at[player.slot]) > now:
                player.acts_at = min(player.acts_at, due)
            elif self._dodges or mark.lingers:
                noticed.append(mark)
        if noticed != self._noticed:
            self._noticed, harmful = noticed, [it for it in noticed if it.intent == "danger"]
            self._warned = _NOWHERE.union(*(it.tiles for it in harmful if not it.lingers))
            self.danger = self._warned.union(*(it.tiles for it in harmful if it.lingers))
            self._gather = _NOWHERE.union(*(it.tiles for it in noticed if it.intent == "shared"))
            self._watched = _NOWHERE.union(*(it.tiles for it in noticed if it.intent == "still"))

    def _heed_marks(self, target: Foe | None) -> bool:
        player, sight, tile, danger = self._player, self._sight, self._me.tile, self.danger
        if tile in self._watched and tile not in self._warned:
            return True
        if self._gather and tile not in self._warned:
            goal = (self._gather - danger) or self._gather
            if tile in goal or player.walk(goal, goal.__contains__, self._warned, 20):
                return True
        if tile not in danger:
            return False

        def cost(at: Tile) -> float:
            far = target is not None and not within(at, target.tile, player.reach)
            return 2 * far + self._crowd(at) - 5 * (at in self._gather)

        if path := route(sight.grid, tile, lambda at: at not in danger, sight.standing, 12, cost):
            player.step(path[-1])
        return bool(path)

    def _crowd(self, tile: Tile) -> int:
        friends = self._sight.friends.values()
        return sum(it is not self._me and within(tile, it.tile, 1) for it in friends)

    def _raise_a_friend(self) -> bool:
        """The nearest who stands goes."""
        sight, me = self._sight, self._me
        for down in sight.friends.values():
            if down.fell_at + REACTION_SECONDS <= sight.now and self._nearest_to(down) is me:
                return self._stand_by(down)
        return False

    def _nearest_to(self, down: Friend) -> Friend:
        standing = (it for it in self._sight.friends.values() if it.health)
        return min(standing, key=lambda it: distance(it.tile, down.tile))

    def _stand_by(self, down: Friend) -> bool:
        def beside(at: Tile) -> bool:
            return self._sight.grid.touches(at, down.tile)

        most = _DETOUR_STEPS if self.danger else 1000
        return beside(self._me.tile) or self._player.walk(down, beside, self.danger, most)

    def _drink(self) -> None:
        player, me, now = self._player, self._me, self._sight.now
        if me.health >= _DRINKS_BELOW * me.max_health:
            self._drinks_at = inf
        elif self._drinks_at > now:
            self._drinks_at = min(self._drinks_at, now + REACTION_SECONDS)
        elif player.is_ready("potion"):
            potions = (it for it in player.you.backpack if it.kind == "health_potion")
            if best := max(potions, key=lambda it: it.points or 0, default=None):
                player.send(Use(best.id))

    def _choose_target(self) -> Foe | None:
        sight, tile, old = self._sight, self._me.tile, self._target
        if old and old.id not in sight.awake:
            self._target, self._chooses_at = None, sight.now + REACTION_SECONDS
        elif sight.now >= self._chooses_at:

            def order(foe: Foe) -> tuple[float, ...]:
                # A dazed boss is worth more than its summons, but not more than its guards.
                first = 1 if foe.stunned and foe.role == "boss" else _FIRST.get(foe.role, 2)
                steps = max(distance(tile, foe.tile), self._player.reach + 0.5)
                return first, steps - 2 * (foe is old), foe.health

            known = (it for it in sight.awake.values() if it.known_at <= sight.now)
            self._target = min(known, key=order, default=None)
            self._chooses_at = sight.now + 2 * REACTION_SECONDS * bool(self._target)
        return self._target

    def _take_position(self, target: Foe) -> None:
        player, sight, me, danger = self._player, self._sight, self._me, self.danger
        reaches, goal, reach = sight.grid.reaches, target.tile, player.reach

        def in_reach(at: Tile) -> bool:
            return reaches(at, goal, reach)

        if not in_reach(me.tile):
            if reach > 1 or goal not in self._warned:
                player.walk(goal, in_reach, danger, _DETOUR_STEPS if danger else 60)
        elif any(it.tile == me.tile and it.slot < me.slot for it in sight.friends.values()):
            taken = {it.tile for it in sight.friends.values()}
            for at in sight.grid.exits(me.tile):
                if not (at in taken or at in danger or at in sight.standing) and in_reach(at):
                    player.step(at)
                    break

    def _strike(self, target: Foe, with_powers: bool) -> None:
        player, sight, me = self._player, self._sight, self._me
        if me.target != target.id and sight.grid.reaches(me.tile, target.tile, player.reach):
            player.send(Attack(minion=target.id))
        elif me.target is None:
            for foe in sight.awake.values():
                if foe.known_at <= sight.now and within(me.tile, foe.tile, player.reach):
                    player.send(Attack(minion=foe.id))
                    break
        for number, power in enumerate(player.powers if with_powers else ()):
            if player.is_ready(power.slug) and player.you.mana >= power.cost:
                aimed = target.id if power.aim == "foe" else None
                if self._is_of_use(power, target) and player.send(UsePower(number, aimed)):
                    break

    def _is_of_use(self, power: Power, target: Foe) -> bool:
        sight, tile = self._sight, self._me.tile
        if power.aim == "ally":
            friends = (it for it in sight.friends.values() if within(tile, it.tile, power.reach))
            return any(0 < it.health < _HEALS_BELOW * it.max_health for it in friends)
        if power.aim == "self":
            # With no area it is a summons or a blessing, for whenever the fight is joined.
            near = self._player.reach if power.shape == "single" else power.size
            return any(within(tile, it.tile, near) for it in sight.awake.values())
        # It may be a leap, which must not end on a mark.
        safe = self._player.reach > 1 or target.tile not in self.danger
        return safe and sight.grid.reaches(tile, target.tile, power.reach)
