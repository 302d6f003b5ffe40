from game.dungeon.models.content import ItemKind, MinionKind, Number, Revision
from game.dungeon.models.maps import DEFAULT_MAP, Draft, Loot, Map, MapVersion, Playtest, Spot
from game.dungeon.models.play import Hero, Item, LedgerEntry, Minion, Realm
from game.dungeon.models.spoils import Reward, Stake, Wager

CONTENT = (ItemKind, MinionKind, Map, Loot, Number)
"""Saving or deleting one of these tells running realms."""

__all__ = [
    "CONTENT",
    "DEFAULT_MAP",
    "Draft",
    "Hero",
    "Item",
    "ItemKind",
    "LedgerEntry",
    "Loot",
    "Map",
    "MapVersion",
    "Minion",
    "MinionKind",
    "Number",
    "Playtest",
    "Realm",
    "Revision",
    "Reward",
    "Spot",
    "Stake",
    "Wager",
]
