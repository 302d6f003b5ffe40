"""Items, the places that they can be in, and how each kind is used."""

from dataclasses import dataclass
from math import inf
from typing import Literal, NamedTuple

from game.dungeon.rules.kinds import HEALTH_POTION, MANA_POTION, SPELL, WEAPON, ItemKind
from game.dungeon.rules.layout import Tile

GROUND, BACKPACK, HAND, SPELL_BOOK, NOWHERE = "ground", "backpack", "hand", "spell_book", "nowhere"
WAITING = "waiting"
"""A hero's, to be claimed once the backpack has room."""
ESCROW = "escrow"
"""Staked by a hero, or on its way to one. No room has it in memory, so outsiders may move it."""

BACKPACK_SIZE = 10
EQUIPMENT = (HAND,)
"""The slots whose items add to a hero's stats, and need their level."""
CAPACITY = {BACKPACK: BACKPACK_SIZE, **dict.fromkeys(EQUIPMENT, 1), SPELL_BOOK: inf, WAITING: inf}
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
    WEAPON: Equip(HAND),
    SPELL: Learn(),
    HEALTH_POTION: Drink("health"),
    MANA_POTION: Drink("mana"),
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
