"""What an admin edits, as the rules see it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b
from typing import TypeVar

from game.dungeon.rules.adventure.catalog import Catalog
from game.dungeon.rules.adventure.things import AnyThing
from game.dungeon.rules.campaigns.story import Story
from game.dungeon.rules.gear import Affix, Rarity
from game.dungeon.rules.layout import Layout, Tile
from game.dungeon.rules.shapes import Rules
from game.dungeon.rules.things import Arrival, SpawnPoint, Stairs, Thing, Way
from game.dungeon.rules.tuning import Tuning

T = TypeVar("T", bound=Thing)

WEAPON, SPELL, HEALTH_POTION, MANA_POTION = "weapon", "spell", "health_potion", "mana_potion"
ARMOUR, CHARM = "armour", "charm"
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
    defence: int = 0
    adventure: bool = False
    """No Classic chest holds it. Gear's numbers are those of a common piece of level 1."""
    worth: int = 0
    retired: bool = False
    campaign: str = ""
    """The slug of the campaign whose own it is."""
    rarity: Rarity = "common"
    affix: str = ""
    """Every piece has at least that rarity, and this affix. Only its campaign's maps know them."""
    affixes: Mapping[str, Affix] = field(default_factory=dict, compare=False, repr=False)
    """The site's, by which its items' rolls are read."""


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
    music: str | None = None
    """Another theme's tune."""
    hero_fights: bool = True
    edition: int = 0
    """Rises each time that the map is published."""
    rules: Rules = "classic"
    shared: bool = True
    arena: bool = False
    packs_return_seconds: int | None = None
    adventure_things: tuple[AnyThing, ...] = ()
    keys: Mapping[str, str] = field(default_factory=dict)
    """Names by slug."""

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


@dataclass(frozen=True)
class Content:
    map: Map
    items: dict[str, ItemKind]
    minions: dict[str, MinionKind]
    tuning: Tuning
    ways: Mapping[str, Way] = field(default_factory=dict)
    """Every other published map."""
    catalog: Catalog = field(default_factory=Catalog)
    """For a Classic map it has only the affixes."""
    campaigns: Mapping[str, Way] = field(default_factory=dict)
    """The start of each that can be entered."""
    story: Story | None = None
    """The campaign that the map belongs to."""
    playtest: bool = False

    def usual_items(self) -> list[ItemKind]:
        """Those that may turn up here by chance: none that is retired, special or from afar."""
        here = "", self.story and self.story.slug
        kinds = (it for _, it in sorted(self.items.items()) if it.campaign in here)
        return [it for it in kinds if not it.retired and it.rarity == "common"]

    def best_classic(self, level: int) -> int:
        """The attack of the best weapon that a Classic chest can give a hero of this level."""
        return max((attack for needs, attack in self._classic_weapons if needs <= level), default=0)

    @cached_property
    def _classic_weapons(self) -> list[tuple[int, int]]:
        classic = (it for it in self.items.values() if not it.adventure and it.slug != PRIZE)
        return [(it.level, it.attack) for it in classic if it.kind == WEAPON]
