"""Adventure's gear, spells, loot tables and shop."""

from typing import Any

from game.core.words import gettext_noop as _
from game.dungeon.content import starting
from game.dungeon.content.shorthand import does, move
from game.dungeon.rules.adventure.catalog import Drop, Effect, Look, LootTable, Move, Shop, Ware

# slug, name, kind, attack, defence, worth, level
GEAR = [
    # Weapons are equal, so that a player can keep the one that suits their class's look.
    ("soldiers-sword", _("Soldier’s Sword"), "weapon", 11, 0, 12, 1),
    ("bearded-axe", _("Bearded Axe"), "weapon", 11, 0, 12, 1),
    ("miners-pick", _("Miner’s Pick"), "weapon", 11, 0, 12, 1),
    ("curved-knife", _("Curved Knife"), "weapon", 11, 0, 12, 1),
    ("ash-bow", _("Ash Bow"), "weapon", 11, 0, 12, 1),
    ("ember-staff", _("Ember Staff"), "weapon", 11, 0, 12, 1),
    ("crooked-wand", _("Crooked Wand"), "weapon", 11, 0, 12, 1),
    ("pilgrims-mace", _("Pilgrim’s Mace"), "weapon", 11, 0, 12, 1),
    ("travellers-lute", _("Traveller’s Lute"), "weapon", 11, 0, 12, 1),
    ("padded-coat", _("Padded Coat"), "armour", 0, 6, 10, 1),
    ("leather-jerkin", _("Leather Jerkin"), "armour", 0, 7, 12, 2),
    ("chain-shirt", _("Chain Shirt"), "armour", 0, 8, 14, 4),
    ("plate-cuirass", _("Plate Cuirass"), "armour", 0, 9, 16, 7),
    ("rabbits-foot", _("Rabbit’s Foot"), "charm", 1, 3, 12, 1),
    ("amber-ring", _("Amber Ring"), "charm", 2, 2, 12, 1),
    ("saints-medal", _("Saint’s Medal"), "charm", 0, 5, 14, 4),
    ("moth-brooch", _("Moth Brooch"), "charm", 4, 0, 14, 4),
]
_SPELL_NAMES = {slug: name for slug, name, *_rest in starting.SPELLS}


def _spell(slug: str, text: str, picture: str, look: Look, *effects: Effect, **more: Any) -> Move:
    own = {"text": text, "picture": picture, "spell": slug, "reach": 4}
    return move(f"spell-{slug}", _SPELL_NAMES[slug], look, *effects, **own, **more)


def _drops(weights: dict[str, int]) -> tuple[Drop, ...]:
    return tuple(Drop(item=slug, weight=weight) for slug, weight in weights.items())


# fmt: off
SPELLS = [
    _spell("spark", _("Jolts one foe, and stops what it was about to do."), "arcane-bolt", "lightning",
           does("damage", 110), does("stun", 0, 0.6), cooldown=8),
    _spell("frost-shard", _("Slows one foe to half its speed."), "ice-lance", "frost",
           does("damage", 140), does("slow", 50, 4), cooldown=8),
    _spell("fireball", _("Sets a group of foes alight."), "flame-burst", "fire",
           does("damage", 110), does("burn", 20, 4), shape="circle", cooldown=10),
    _spell("thorn-lash", _("Drags one foe to you, and poisons it."), "chain-hook", "thorns",
           does("damage", 120), does("pull", 3), does("poison", 25, 5), cooldown=10),
    _spell("lightning", _("Strikes a row of foes, and throws them back."), "piercing-shot", "lightning",
           does("damage", 200), does("push", 1), shape="line", size=6, cooldown=10),
    _spell("shadow-bolt", _("Curses one foe, and heals you."), "drain-life", "shadow",
           does("damage", 190), does("curse", 20, 5), does("heal", 8, on="user"), cooldown=12),
    _spell("starfall", _("Stars fall on a wide area for three seconds."), "meteor", "star",
           does("damage", 75), shape="circle", size=2, lasts=3, cooldown=15),
]
_GEAR = _drops({slug: 5 if kind == "weapon" else 12 for slug, _name, kind, *_rest in GEAR})
_BOOKS = _drops(dict.fromkeys(_SPELL_NAMES, 3))
_POTIONS = _drops({"health-potion": 70, "greater-health-potion": 30, "mana-potion": 12})
_DEEP_POTIONS = _drops({"health-potion": 35, "greater-health-potion": 80, "grand-health-potion": 120,
                        "greater-mana-potion": 12, "grand-mana-potion": 12})
LOOT = [
    LootTable(slug="monster", name=_("A monster"), chance=30, drops=_GEAR + _POTIONS + _BOOKS),
    LootTable(slug="deep-monster", name=_("A monster of the depths"), chance=22, drops=_GEAR + _DEEP_POTIONS + _BOOKS),
    LootTable(slug="chest", name=_("A chest"), gold=500, drops=_GEAR),
    LootTable(slug="supplies", name=_("Supplies"), gold=0, rolls=3,
              drops=_drops({"health-potion": 1, "greater-health-potion": 20, "grand-health-potion": 400})),
    LootTable(slug="boss", name=_("A boss"), gold=2000, rolls=2, drops=_GEAR + _BOOKS),
    LootTable(slug="hoard", name=_("A boss’s hoard"), gold=1500, rarity="rare", drops=_GEAR),
]
_PRICES = {
    "health-potion": 15, "greater-health-potion": 50, "grand-health-potion": 120,
    "mana-potion": 10, "greater-mana-potion": 35, "grand-mana-potion": 80,
}
_FLASKS = tuple(Ware(item=slug, price=price) for slug, price in _PRICES.items())
SHOPS = [
    Shop(slug="potions", name=_("The Pedlar’s Satchel"), wares=_FLASKS),
    # Affixes are rolled at the sale, so rare gear is always worth another try.
    Shop(slug="pedlar", name=_("The Pedlar’s Cart"), wares=(
        *_FLASKS,
        Ware(item="soldiers-sword", price=40),
        Ware(item="padded-coat", price=35),
        *(Ware(item=slug, price=14 * worth, rarity="rare") for slug, *_rest, worth, _level in GEAR),
        Ware(item="chain-shirt", price=700, rarity="epic"),
        Ware(item="amber-ring", price=600, rarity="epic"),
        Ware(item="moth-brooch", price=3000, rarity="legendary"),
        *(Ware(item=slug, price=8 * attack) for slug, _name, _level, attack, _cost in starting.SPELLS),
    )),
]
