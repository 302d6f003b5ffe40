"""Items, the places that they can be in, and how each kind is used."""

from dataclasses import dataclass, field
from math import inf
from typing import Literal, NamedTuple

from game.dungeon.rules import kinds, shapes
from game.dungeon.rules.gear import Affix, Roll
from game.dungeon.rules.kinds import ItemKind
from game.dungeon.rules.layout import Tile

GROUND, BACKPACK, HAND, SPELL_BOOK, NOWHERE = "ground", "backpack", "hand", "spell_book", "nowhere"
ARMOUR, CHARM, STASH = "armour", "charm", "stash"
SOLD = "sold"
"""A shop keeps it, for the hero to buy back."""
WAITING = "waiting"
"""A hero's, to be claimed once the backpack has room."""
ESCROW = "escrow"
"""Staked by a hero, or on its way to one. No room has it in memory, so outsiders may move it."""

BACKPACK_SIZE, STASH_SIZE, SOLD_KEPT = 10, 40, 10
CLASSIC_WORTH = 2
"""What a shop pays for anything that a Classic chest can hold."""
EQUIPMENT = (HAND, ARMOUR, CHARM)
"""The slots whose items add to a hero's stats, and need their level."""
CAPACITY = {
    BACKPACK: BACKPACK_SIZE,
    **dict.fromkeys(EQUIPMENT, 1),
    SPELL_BOOK: inf,
    WAITING: inf,
    STASH: STASH_SIZE,
    SOLD: SOLD_KEPT,
}
"""The places that are loaded with a hero, and how many items each holds."""


class Equip(NamedTuple):
    slot: str
    numbers: tuple[str, ...] = ("attack",)


class Learn(NamedTuple):
    numbers: tuple[str, ...] = ("attack", "mana_cost")


class Drink(NamedTuple):
    restores: Literal["health", "mana"]
    numbers: tuple[str, ...] = ("points",)


USES: dict[str, Equip | Learn | Drink] = {
    kinds.WEAPON: Equip(HAND),
    kinds.ARMOUR: Equip(ARMOUR, ("defence",)),
    kinds.CHARM: Equip(CHARM, ("attack", "defence")),
    kinds.SPELL: Learn(),
    kinds.HEALTH_POTION: Drink("health"),
    kinds.MANA_POTION: Drink("mana"),
}
"""By `ItemKind.kind`. `numbers` names the fields of an `ItemKind` that apply to that use."""


class Place(NamedTuple):
    name: str
    holder: int | str | None = None
    """A realm's id for the ground, else a hero's."""

    def __str__(self) -> str:
        return self.name if self.holder is None else f"{self.name}:{self.holder}"


UNMADE = Place(NOWHERE)


@dataclass(eq=False, slots=True)
class Item:
    id: str
    kind: ItemKind
    place: Place = UNMADE
    rank: int = 0
    """Its order among a hero's items."""
    tile: Tile | None = None
    expires_at: float | None = None
    """Set while it lies where someone dropped it."""
    roll: Roll | None = None
    owner: int | None = None
    """While it lies on the ground for one hero alone: that hero's id."""
    shown: tuple[ItemKind, shapes.Item] | None = field(default=None, repr=False)
    """Its view, kept for as long as its kind is the same. Every blow reads a hero's items."""

    @property
    def level(self) -> int:
        return max(self.kind.level, self.roll.level) if self.roll else self.kind.level

    @property
    def attack(self) -> int:
        return round(self.kind.attack * self.roll.strength) if self.roll else self.kind.attack

    @property
    def defence(self) -> int:
        return round(self.kind.defence * self.roll.strength) if self.roll else self.kind.defence

    @property
    def affixes(self) -> list[tuple[Affix, int]]:
        rolled, known = self.roll.affixes if self.roll else (), self.kind.affixes
        return [(known[slug], amount) for slug, amount in rolled if slug in known]

    @property
    def worth(self) -> int:
        """What a shop pays."""
        worth = self.kind.worth * (self.roll.worth if self.roll else 1)
        return max(CLASSIC_WORTH, round(worth)) if self.kind.adventure else CLASSIC_WORTH

    @property
    def scrap(self) -> int:
        """What salvaging it gives."""
        return max(1, self.worth // 3)

    @property
    def fresh(self) -> bool:
        """Whether this is a treasure that nobody has held yet."""
        return self.place.name == GROUND and self.expires_at is None


class Transfer(NamedTuple):
    """A change of place, as the ledger records it."""

    item: Item
    source: Place
    target: Place
    reason: str
