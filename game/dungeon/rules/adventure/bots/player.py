"""A bot's seat: its own sheet, its loot and its commands."""

from collections.abc import Callable, Container

from msgspec import UNSET

from game.core.contract import Command
from game.dungeon.rules import events, shapes
from game.dungeon.rules.adventure.bots.routes import MOVES, route
from game.dungeon.rules.adventure.bots.sight import Sight
from game.dungeon.rules.adventure.events import Paid, Said, ShopOpened, Ware
from game.dungeon.rules.layout import Tile

_FOLLOWED = (
    *("mana", "max_mana", "ready_at", "step_seconds", "keys", "gold"),
    *("backpack", "waiting", "weapon", "armour", "charm", "swaps", "question", "absent"),
)


class Player:
    def __init__(
        self, slot: int, state: shapes.Realm, sight: Sight, send: Callable[[int, Command], bool]
    ) -> None:
        """`send` returns whether the command was carried out."""
        assert state.you
        assert state.adventure
        self.slot, self.sight, self.you, self._send = slot, sight, state.you, send
        self.me = sight.friends[slot]
        known = next(it for it in state.adventure.classes if it.slug == state.you.look)
        variants = (state.you.variants or {}).get(known.slug, (0, 0))
        self._basic = known.basic
        self._powers = [pair[variant] for pair, variant in zip(known.powers, variants, strict=True)]
        self._swap_moves()
        self.loot: dict[str, Tile] = {}
        self.wares: list[Ware] = []
        self.earned = self.words_read = 0
        self.acts_at = self._steps_at = sight.now
        self._path: list[Tile] = []
        self._path_for: object = None

    def hear(self, event: object) -> None:
        """An event for this player alone."""
        if isinstance(event, events.YouChanged):
            for name in _FOLLOWED:
                if (value := getattr(event.changes, name)) is not UNSET:
                    setattr(self.you, name, value)
            if event.changes.swaps is not UNSET:  # type: ignore[attr-defined]
                self._swap_moves()
        elif isinstance(event, events.TreasureAppeared | events.Dropped):
            self.loot[event.treasure.id] = event.treasure.x, event.treasure.y
        elif isinstance(event, Paid):
            self.earned += event.gold
        elif isinstance(event, ShopOpened):
            self.wares = event.wares
        elif isinstance(event, Said):
            self.words_read += len(" ".join([event.text, *event.answers]).split())

    def _swap_moves(self) -> None:
        swaps = self.you.swaps or {}
        self.reach = swaps.get(self._basic.slug, self._basic).reach
        self.powers = [swaps.get(it.slug, it) for it in self._powers]

    def send(self, command: Command) -> bool:
        return self._send(self.slot, command)

    def is_ready(self, slug: str) -> bool:
        # The times that it is sent are rounded to hundredths.
        return (self.you.ready_at or {}).get(slug, 0) + 0.01 <= self.sight.now

    def step(self, tile: Tile) -> bool:
        """Onto a neighbouring tile, or else wait until a step is allowed."""
        now, (x, y) = self.sight.now, self.me.tile
        stepped = now >= self._steps_at and self.send(MOVES[tile[0] - x, tile[1] - y])
        if stepped:
            self._steps_at = now + (self.you.step_seconds or 0) + 0.001
        self.acts_at = self._steps_at if self._steps_at > now else now + 0.1
        return stepped

    def walk(
        self,
        purpose: object,
        is_goal: Callable[[Tile], bool],
        avoid: frozenset[Tile] = frozenset(),
        most_steps: int = 1000,
    ) -> bool:
        """A step towards the nearest goal, on a path that is kept while `purpose` stays equal.

        False if there is no way, or it is there.
        """
        sight, path = self.sight, self._path
        if not (
            path
            and purpose == self._path_for
            and path[-1] in sight.grid.exits(self.me.tile)
            and path[-1] not in avoid
            and path[-1] not in sight.standing
        ):
            blocked: Container[Tile] = avoid.union(sight.standing) if avoid else sight.standing
            path = route(sight.grid, self.me.tile, is_goal, blocked, most_steps) or []
            self._path, self._path_for = path, purpose
        if not path:
            return False
        if self.step(path[-1]):
            path.pop()
        return True
