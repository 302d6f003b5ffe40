"""What an admin edits, as the rules see it."""

from dataclasses import dataclass
from hashlib import blake2b

from game.dungeon.rules.layout import Layout
from game.dungeon.rules.tuning import Tuning

WEAPON, SPELL, HEALTH_POTION, MANA_POTION = "weapon", "spell", "health_potion", "mana_potion"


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

    def distance_from(self, level: int) -> int:
        return max(self.min_level - level, level - self.max_level, 0)


@dataclass(frozen=True, slots=True)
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

    @property
    def plan(self) -> str:
        """Changes when a realm of this map has to be laid out anew."""
        parts = self.layout.rows, self.min_level, self.max_level, self.easy_minions, self.easy_level
        return blake2b(repr(parts).encode(), digest_size=8).hexdigest()


@dataclass(frozen=True, slots=True)
class Content:
    map: Map
    items: dict[str, ItemKind]
    minions: dict[str, MinionKind]
    tuning: Tuning
