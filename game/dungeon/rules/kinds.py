"""What an admin edits, as the rules see it."""

from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b

from game.dungeon.rules.layout import Layout, Tile
from game.dungeon.rules.tuning import Tuning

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


@dataclass(frozen=True, slots=True)
class SpawnPoint:
    """A tile to which a minion or a treasure is fixed. What it leaves as None is drawn by lot."""

    seconds: float
    kind: str | None = None
    level: int | None = None


@dataclass(frozen=True, slots=True)
class Way:
    """Another map, as seen from the stairs to it."""

    slug: str
    name: str
    entry_level: int = 1


@dataclass(frozen=True)
class Map:
    slug: str
    name: str
    layout: Layout
    min_level: int
    max_level: int
    easy_minions: int
    """At least this many minions are of `easy_level` or below, so new heroes always find prey."""
    easy_level: int
    loot: tuple[tuple[str, int], ...]
    """Item kinds' slugs, each with its weight."""
    minions: tuple[str, ...] = ()
    """The kinds that roam it. With none, every kind does."""
    spawn_points: dict[Tile, SpawnPoint] = field(default_factory=dict)
    ways: dict[Tile, Way] = field(default_factory=dict)
    """Stairs that are not here lead nowhere."""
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

    @cached_property
    def common_floor(self) -> list[Tile]:
        """Where anything may appear: not on stairs, and not on what is kept for a spawn point."""
        kept = {*self.spawn_points, *self.layout.stairs}
        return [tile for tile in self.layout.floor if tile not in kept]


@dataclass(frozen=True, slots=True)
class Content:
    map: Map
    items: dict[str, ItemKind]
    minions: dict[str, MinionKind]
    tuning: Tuning
