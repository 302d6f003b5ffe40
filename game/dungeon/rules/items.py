"""Items, and the places that they can be in."""

from dataclasses import dataclass
from typing import NamedTuple

from game.dungeon.rules.kinds import ItemKind
from game.dungeon.rules.layout import Tile

GROUND, BACKPACK, HAND, SPELL_BOOK, NOWHERE = "ground", "backpack", "hand", "spell_book", "nowhere"
WAITING = "waiting"
"""A hero's, to be claimed once the backpack has room."""
ESCROW = "escrow"
"""Staked by a hero, or on its way to one. No room has it in memory, so outsiders may move it."""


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
    """A line for the ledger."""

    item: Item
    source: Place
    target: Place
    reason: str
