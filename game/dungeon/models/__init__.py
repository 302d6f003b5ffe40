from django.db.models import Model

from game.dungeon.models.campaigns import Campaign, CampaignDraft, CampaignVersion
from game.dungeon.models.catalog import (
    TABLES,
    Affix,
    HeroClass,
    LootTable,
    Monster,
    Move,
    Pack,
    Shop,
    SpecRow,
)
from game.dungeon.models.content import ItemKind, MinionKind, Number, Revision
from game.dungeon.models.maps import DEFAULT_MAP, Draft, Loot, Map, MapVersion, Playtest, Spot
from game.dungeon.models.play import GoldEntry, Hero, Item, LedgerEntry, Minion, Realm
from game.dungeon.models.spoils import Reward, Stake, Wager

CONTENT: tuple[type[Model], ...] = (
    ItemKind,
    MinionKind,
    Map,
    Loot,
    Number,
    Campaign,
    *TABLES.values(),
)
"""Saving or deleting one of these tells running realms."""

__all__ = [
    "CONTENT",
    "DEFAULT_MAP",
    "TABLES",
    "Affix",
    "Campaign",
    "CampaignDraft",
    "CampaignVersion",
    "Draft",
    "GoldEntry",
    "Hero",
    "HeroClass",
    "Item",
    "ItemKind",
    "LedgerEntry",
    "Loot",
    "LootTable",
    "Map",
    "MapVersion",
    "Minion",
    "MinionKind",
    "Monster",
    "Move",
    "Number",
    "Pack",
    "Playtest",
    "Realm",
    "Revision",
    "Reward",
    "Shop",
    "SpecRow",
    "Spot",
    "Stake",
    "Wager",
]
