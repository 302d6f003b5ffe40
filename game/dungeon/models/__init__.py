from game.dungeon.models.content import (
    CONTENT,
    DEFAULT_MAP,
    ItemKind,
    Loot,
    Map,
    MinionKind,
    Number,
    Revision,
    Shipped,
)
from game.dungeon.models.play import Hero, Item, LedgerEntry, Minion, Realm

__all__ = [
    "CONTENT",
    "DEFAULT_MAP",
    "Hero",
    "Item",
    "ItemKind",
    "LedgerEntry",
    "Loot",
    "Map",
    "Minion",
    "MinionKind",
    "Number",
    "Realm",
    "Revision",
    "Shipped",
]
