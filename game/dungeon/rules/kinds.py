"""What an admin edits, as the rules see it."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from typing import TypeVar

from game.dungeon.rules.layout import Layout, Tile
from game.dungeon.rules.things import Arrival, SpawnPoint, Stairs, Thing, Way
from game.dungeon.rules.tuning import Tuning

T = TypeVar("T", bound=Thing)

WEAPON, SPELL, HEALTH_POTION, MANA_POTION = "weapon", "spell", "health_potion", "mana_potion"
PRIZE = "witch-hunters-axe"
"""The kind of item that is won in the Forest, and that no map gives."""


@dataclass(frozen=True, slots=True)
class ItemKind:
    slug: str
    name: str
    kind: str
    picture: str
    level: int = 1
    attack: int = 0
    mana_cost: int = 0
    points: int = 0


@dataclass(frozen=True, slots=True)
class MinionKind:
    slug: str
    name: str
    picture: str
    min_level: int
    max_level: int
    retired: bool = False

    def distance_from(self, level: int) -> int:
        return max(self.min_level - level, level - self.max_level, 0)

    def nearest_level(self, level: int) -> int:
        return max(self.min_level, min(level, self.max_level))


@dataclass(frozen=True)
class Map:
    slug: str
    name: str
    layout: Layout
    things: dict[Tile, Thing]
    min_level: int
    max_level: int
    easy_minions: int
    """At least this many minions are of `easy_level` or below, so new heroes always find prey."""
    easy_level: int
    loot: tuple[tuple[str, int], ...]
    """Item kinds' slugs, each with its weight."""
    minions: tuple[str, ...] = ()
    """The kinds that roam it. With none, every kind does."""
    descent: Way | None = None
    theme: str = "cellars"
    hero_fights: bool = True
    edition: int = 0
    """Rises each time that the map is published."""

    @property
    def plan(self) -> str:
        """Changes when a realm of this map has to be laid out anew."""
        levels = self.min_level, self.max_level, self.easy_minions, self.easy_level
        parts = self.edition, self.layout.rows, levels
        return blake2b(repr(parts).encode(), digest_size=8).hexdigest()

    def placed(self, kind: type[T]) -> dict[Tile, T]:
        return {tile: it for tile, it in self.things.items() if isinstance(it, kind)}

    @cached_property
    def arrivals(self) -> list[Tile]:
        return list(self.placed(Arrival))

    @cached_property
    def stairs(self) -> dict[Tile, Stairs]:
        return self.placed(Stairs)

    @cached_property
    def respawn_seconds(self) -> dict[Tile, float]:
        """For each spawn point whose minion or chest comes back on the same tile."""
        points = self.placed(SpawnPoint).items()
        return {tile: point.seconds for tile, point in points if point.seconds is not None}

    @cached_property
    def common_floor(self) -> list[Tile]:
        """Where anything may appear: not on stairs, and not where something else respawns."""
        reserved = {*self.respawn_seconds, *self.stairs}
        return [tile for tile in self.layout.floor if tile not in reserved]


@dataclass(frozen=True, slots=True)
class Content:
    map: Map
    items: dict[str, ItemKind]
    minions: dict[str, MinionKind]
    tuning: Tuning
