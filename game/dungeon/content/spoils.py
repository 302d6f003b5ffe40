"""Adventure's gear, affixes, spells, loot tables and shop."""

from game.core.words import gettext_noop as _
from game.dungeon.content.shorthand import does, move
from game.dungeon.rules.adventure.catalog import Drop, LootTable, Shop, Ware
from game.dungeon.rules.gear import Affix, Bearer

# slug, name, kind, attack, defence, worth
GEAR = [
    ("soldiers-sword", _("Soldier’s Sword"), "weapon", 11, 0, 12),
    ("ash-bow", _("Ash Bow"), "weapon", 11, 0, 12),
    ("ember-staff", _("Ember Staff"), "weapon", 11, 0, 12),
    ("padded-coat", _("Padded Coat"), "armour", 0, 6, 10),
    ("chain-shirt", _("Chain Shirt"), "armour", 0, 8, 14),
    ("amber-ring", _("Amber Ring"), "charm", 2, 2, 12),
]

# fmt: off
MOVES = [
    move("affix-spark", _("Chain Spark"), "lightning", does("damage", 60), reach=6, shape="circle", cooldown=2),
    move("affix-dash", _("Second Wind"), "music", does("haste", 40, 3, on="user"), aim="self", cooldown=4),
    move("spell-spark", _("Spark"), "lightning", does("damage", 130), does("stun", 0, 0.6), reach=4, cooldown=6, spell="spark"),
]
_GEAR: tuple[Bearer, ...] = ("weapon", "armour", "charm")
AFFIXES = [
    Affix(slug="keen", name=_("Keen"), text=_("{amount}% more damage."), bearers=_GEAR, gives="damage", low=5, high=12),
    Affix(slug="stout", name=_("Stout"), text=_("{amount}% less damage taken."), bearers=_GEAR, gives="toughness", low=5, high=12),
    Affix(slug="storm", name=_("Stormbound"), text=_("Hits have a {amount}% chance to call lightning."), bearers=_GEAR,
          gives="hit", move="affix-spark", low=15, high=30),
    Affix(slug="nimble", name=_("Nimble"), text=_("A dodge hastens you."), bearers=_GEAR, gives="dodge", move="affix-dash"),
    Affix(slug="swift", name=_("Swift"), text=_("Moves far faster."), bearers=("elite",), gives="stride", low=60, high=60),
]
_DROPS = tuple(Drop(item=slug) for slug, *_rest in GEAR)
LOOT = [
    LootTable(slug="monster", name=_("A monster"), chance=18, drops=(*_DROPS, Drop(item="health-potion", weight=20))),
    LootTable(slug="chest", name=_("A chest"), gold=500, drops=_DROPS),
    LootTable(slug="boss", name=_("A boss"), gold=2000, rolls=2, drops=_DROPS),
]
SHOPS = [
    Shop(slug="pedlar", name=_("The Pedlar’s Cart"), wares=(
        Ware(item="health-potion", price=15),
        Ware(item="mana-potion", price=10),
        *(Ware(item=slug, price=60) for slug, *_rest in GEAR),
        Ware(item="amber-ring", price=240, rarity="rare"),
    )),
]
