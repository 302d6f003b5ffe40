"""Heroes and minions."""

from copy import deepcopy
from dataclasses import dataclass, field, fields, replace
from typing import NamedTuple

from game.dungeon.rules import shapes
from game.dungeon.rules.items import BACKPACK, CAPACITY, EQUIPMENT, HAND, Item, Place
from game.dungeon.rules.kinds import MinionKind
from game.dungeon.rules.layout import Tile
from game.dungeon.rules.tuning import Tuning

SLOTS = 9


def full_points(level: int) -> int:
    """A hero's full health, and full mana."""
    return 100 + 10 * (level - 1)


def base_points(level: int) -> int:
    """A hero's attack without gear, and its defence."""
    return 50 + 5 * (level - 1)


class Strength(NamedTuple):
    attack: int
    defence: int


class Payment(NamedTuple):
    """A change of a hero's gold, as the ledger records it."""

    hero: int
    amount: int
    balance: int
    reason: str


@dataclass(slots=True)
class CampaignProgress:
    variables: dict[str, int] = field(default_factory=dict)
    """Its flags, keys, quest items and chests, by `Story.stored`."""
    map: str = ""
    tile: Tile | None = None
    """The last of the campaign's maps that it came to, and where it came in."""


@dataclass(slots=True)
class Progress:
    """What a hero has chosen and done on Adventure maps."""

    hero_class: str = ""
    """Empty until its first Adventure map."""
    variants: dict[str, tuple[int, int]] = field(default_factory=dict)
    """By class: which variant of each power it uses."""
    keys: list[str] = field(default_factory=list)
    chests: dict[str, list[str]] = field(default_factory=dict)
    """By map: the ids of the placed chests that have paid it."""
    bosses: dict[str, int] = field(default_factory=dict)
    """By boss: the day of its last win, counted from 1970."""
    campaigns: dict[str, CampaignProgress] = field(default_factory=dict)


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
    arrives_at: Tile | None = None
    """Where the portal that it went through leads."""
    waystone: str | None = None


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
    gold: int = 0
    progress: Progress = field(default_factory=Progress)
    party: str | None = None

    slot: int = 0
    tile: Tile = (0, 0)
    away: bool = False
    next_step_at: float = 0
    next_blow_at: float = 0
    foes: "list[Fighter]" = field(default_factory=list, repr=False)
    """On a Classic map: those that it is fighting. The first is its target."""
    engaged: bool = False
    """On an Adventure map: whether monsters are after it, or it is in an arena's round."""
    strength: Strength | None = None
    """Set where the map's rules make it other than its level and weapon say."""
    next_mark_at: float = 0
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
        return base_points(self.level)

    @property
    def attack(self) -> int:
        if self.strength:
            return self.strength.attack
        hand = self.held[HAND]
        return self.base_attack + (hand[0].attack if hand else 0)

    @property
    def defence(self) -> int:
        return self.strength.defence if self.strength else base_points(self.level)

    @property
    def in_fight(self) -> bool:
        return self.engaged or bool(self.foes)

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
        return [item for item in self.equipped if item.level > self.level]

    @property
    def ref(self) -> shapes.Fighter:
        """How commands and events name this fighter."""
        return shapes.Fighter(hero=self.slot)

    def refill(self) -> None:
        self.health, self.mana = self.max_health, self.max_mana

    def add_gold(self, amount: int, reason: str) -> Payment:
        if self.gold + amount < 0:
            raise ValueError(f"hero {self.id} has less than {-amount} gold")
        self.gold += amount
        return Payment(self.id, amount, self.gold, reason)

    def in_party_with(self, other: "Hero") -> bool:
        return self is other or (self.party is not None and self.party == other.party)

    def has_room(self, place: str = BACKPACK) -> bool:
        return len(self.held[place]) < CAPACITY[place]

    def hold(self, item: Item, place: str) -> None:
        item.place = Place(place, self.id)
        item.rank = max((it.rank for it in self.items), default=0) + 1
        self.held[place].append(item)

    def copy(self) -> "Hero":
        """It shares the items themselves with the original, but not the lists of them."""
        held = {place: list(items) for place, items in self.held.items()}
        return replace(
            self, held=held, clocks=deepcopy(self.clocks), progress=deepcopy(self.progress)
        )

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
