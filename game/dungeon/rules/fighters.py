"""Heroes and minions."""

from copy import deepcopy
from dataclasses import dataclass, field, fields, replace

from game.dungeon.rules import shapes
from game.dungeon.rules.items import BACKPACK, CAPACITY, EQUIPMENT, Item, Place
from game.dungeon.rules.kinds import MinionKind
from game.dungeon.rules.layout import Tile
from game.dungeon.rules.tuning import Tuning

SLOTS = 9


def full_points(level: int) -> int:
    """A hero's full health, and full mana."""
    return 100 + 10 * (level - 1)


@dataclass(slots=True)
class AtCards:
    match: str
    rival: str
    dealt: bool = False


@dataclass(slots=True)
class Clocks:
    """A hero's timers and states that are saved, so that they outlive a restart."""

    returns_at: float = 0
    calm_at: float = 0
    safe: bool = False
    safe_until: float | None = None
    """None until the first step."""
    killer: int | None = None
    safe_from_killer_until: float = 0
    pays_again_at: dict[str, float] = field(default_factory=dict)
    duel: AtCards | None = None
    kept_until: float = 0
    """After a duel, the slot waits until then for the player to come back."""


@dataclass(eq=False, slots=True)
class Hero:
    id: int
    name: str
    look: str
    map: str
    level: int = 1
    experience: int = 0
    health: int = full_points(1)
    mana: int = full_points(1)
    held: dict[str, list[Item]] = field(default_factory=lambda: {name: [] for name in CAPACITY})
    """By the name of their place, in order of rank."""
    clocks: Clocks = field(default_factory=Clocks)

    slot: int = 0
    tile: Tile = (0, 0)
    away: bool = False
    next_step_at: float = 0
    next_blow_at: float = 0
    foes: "list[Fighter]" = field(default_factory=list, repr=False)
    """Those that it is fighting. The first is its target."""
    seconds_rested: int = 0
    declined: dict[int, float] = field(default_factory=dict)
    """By a hero's id, when it may offer a duel again."""

    @property
    def max_health(self) -> int:
        return full_points(self.level)

    @property
    def max_mana(self) -> int:
        return full_points(self.level)

    @property
    def base_attack(self) -> int:
        return 50 + 5 * (self.level - 1)

    @property
    def attack(self) -> int:
        # Plain loops, since the odds read this for every pair of heroes.
        attack = self.base_attack
        for slot in EQUIPMENT:
            for item in self.held[slot]:
                attack += item.kind.attack
        return attack

    @property
    def defence(self) -> int:
        return 50 + 5 * (self.level - 1)

    @property
    def dead(self) -> bool:
        return self.health == 0

    @property
    def items(self) -> list[Item]:
        return [item for items in self.held.values() for item in items]

    @property
    def backpack(self) -> list[Item]:
        return self.held[BACKPACK]

    @property
    def equipped(self) -> list[Item]:
        return [item for slot in EQUIPMENT for item in self.held[slot]]

    @property
    def outlevelled(self) -> list[Item]:
        """Equipment that needs a higher level than the hero has, after an admin's edit."""
        return [item for item in self.equipped if item.kind.level > self.level]

    @property
    def ref(self) -> shapes.Fighter:
        """How commands and events name this fighter."""
        return shapes.Fighter(hero=self.slot)

    def refill(self) -> None:
        self.health, self.mana = self.max_health, self.max_mana

    def has_room(self, place: str = BACKPACK) -> bool:
        return len(self.held[place]) < CAPACITY[place]

    def hold(self, item: Item, place: str) -> None:
        item.place = Place(place, self.id)
        item.rank = max((it.rank for it in self.items), default=0) + 1
        self.held[place].append(item)

    def copy(self) -> "Hero":
        """It shares the items themselves with the original, but not the lists of them."""
        held = {place: list(items) for place, items in self.held.items()}
        return replace(self, held=held, clocks=deepcopy(self.clocks))

    def update(self, changed: "Hero") -> None:
        """Take the values of a copy. A realm refers to a hero by identity, so it cannot swap it."""
        for it in fields(self):
            setattr(self, it.name, getattr(changed, it.name))


@dataclass(frozen=True, slots=True)
class MinionStats:
    health: int
    attack: int
    defence: int

    @classmethod
    def at(cls, level: int, tuning: Tuning) -> "MinionStats":
        return cls(
            tuning.minion_health + tuning.minion_health_per_level * level,
            tuning.minion_attack + tuning.minion_attack_per_level * level,
            tuning.minion_defence + tuning.minion_defence_per_level * level,
        )


@dataclass(eq=False, slots=True)
class Minion:
    id: str
    kind: MinionKind
    level: int
    stats: MinionStats
    tile: Tile
    health: int
    next_blow_at: float = 0
    foes: "list[Fighter]" = field(default_factory=list, repr=False)
    wounds: dict[Hero, int] = field(default_factory=dict, repr=False)
    """The damage that each hero has dealt since it was last whole."""

    @property
    def attack(self) -> int:
        return self.stats.attack

    @property
    def defence(self) -> int:
        return self.stats.defence

    @property
    def ref(self) -> shapes.Fighter:
        return shapes.Fighter(minion=self.id)


Fighter = Hero | Minion
