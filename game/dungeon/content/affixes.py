"""What gear can roll, and the traits of elite monsters."""

from typing import Any

from game.core.words import gettext_noop as _
from game.dungeon.content.shorthand import HEAVY, does, move
from game.dungeon.rules.adventure.catalog import Effect, Look, Move
from game.dungeon.rules.gear import Affix, Bearer, Bonus, Occasion

MOVES: list[Move] = []
AFFIXES: list[Affix] = []

_Bearers = tuple[Bearer, ...]
_WEAPON: _Bearers = ("weapon",)
_ARMOUR: _Bearers = ("armour",)
_CHARM: _Bearers = ("charm",)
_ELITE: _Bearers = ("elite",)


# fmt: off
def _bonus(slug: str, name: str, text: str, bearers: _Bearers, gives: Bonus, low: int, high: int) -> None:
    AFFIXES.append(Affix(slug=slug, name=name, text=text, bearers=bearers, gives=gives, low=low, high=high))


def _trigger(
    slug: str, name: str, text: str, bearers: _Bearers, on: Occasion, look: Look, *effects: Effect,
    chance: tuple[int, int] = (100, 100), **more: Any,
) -> None:
    """An affix with a move of its own, of the same name."""
    MOVES.append(own := move(f"affix-{slug}", name, look, *effects, **more))
    low, high = chance
    AFFIXES.append(Affix(slug=slug, name=name, text=text, bearers=bearers, gives=on, move=own.slug, low=low, high=high))


_bonus("keen", _("Keen Edge"), _("{amount}% more damage."), _WEAPON + _CHARM, "damage", 5, 12)
_bonus("deadly", _("Deadly Aim"), _("{amount}% of your hits do double damage."), _WEAPON + _CHARM, "critical", 6, 14)
_bonus("quick", _("Quick Hands"), _("Your basic attack is {amount}% quicker."), _WEAPON, "speed", 8, 16)
_bonus("stout", _("Thick Hide"), _("{amount}% less damage taken."), _ARMOUR + _CHARM, "toughness", 5, 12)
_bonus("fleet", _("Light Feet"), _("You walk {amount}% faster."), _ARMOUR, "stride", 8, 15)
_bonus("restless", _("Impatience"), _("Your powers come back {amount}% sooner."), _WEAPON + _ARMOUR + _CHARM, "cooldown", 8, 15)
_bonus("thrifty", _("Thrift"), _("Powers and spells cost {amount}% less mana."), _ARMOUR + _CHARM, "thrift", 12, 25)
_bonus("kindly", _("Kindness"), _("Your heals and shields are {amount}% stronger."), _ARMOUR + _CHARM, "healing", 12, 25)
_bonus("lucky", _("Deep Pockets"), _("You find {amount}% more gold."), _CHARM, "fortune", 15, 35)

_trigger("storm", _("Thunderclap"), _("{amount}% of your hits call lightning on a group."), _WEAPON, "hit", "lightning",
         does("damage", 70), chance=(15, 25), reach=6, shape="circle", cooldown=2)
_trigger("embers", _("Embers"), _("{amount}% of your hits set the foe alight."), _WEAPON, "hit", "fire",
         does("burn", 22, 3), chance=(15, 30), reach=6, cooldown=2)
_trigger("rime", _("Rime"), _("{amount}% of your hits slow the foe."), _WEAPON, "hit", "frost",
         does("slow", 40, 3), chance=(20, 35), reach=6, cooldown=2)
_trigger("nettle", _("Nettle"), _("{amount}% of your hits poison the foe."), _WEAPON, "hit", "poison",
         does("poison", 14, 5), chance=(15, 30), reach=6, cooldown=2)
_trigger("thirst", _("Thirst"), _("A kill heals you."), _WEAPON + _CHARM, "kill", "drain",
         does("heal", 6, on="user"), aim="self", cooldown=1)
_trigger("rampage", _("Rampage"), _("A kill hastens you."), _WEAPON + _CHARM, "kill", "cry",
         does("haste", 35, 4, on="user"), aim="self", cooldown=1)
_trigger("riposte", _("Riposte"), _("After a dodge you hit harder for a moment."), _WEAPON + _ARMOUR, "dodge", "cry",
         does("might", 30, 3, on="user"), aim="self", cooldown=4)
_trigger("nimble", _("Second Wind"), _("A dodge heals you a little."), _ARMOUR + _CHARM, "dodge", "heal",
         does("heal", 3, on="user"), aim="self", cooldown=6)
_trigger("vanishing", _("Vanishing Act"), _("A dodge leaves smoke that stuns the foes beside you."), _ARMOUR, "dodge", "smoke",
         does("stun", 0, 1), aim="self", shape="circle", cooldown=10)
_trigger("brambles", _("Brambles"), _("{amount}% of the hits on you hurt every foe beside you."), _ARMOUR, "hurt", "thorns",
         does("damage", 80), chance=(40, 70), aim="self", shape="circle", cooldown=1.5)
_trigger("aegis", _("Aegis"), _("Using a power shields you briefly."), _ARMOUR + _CHARM, "power", "shield",
         does("shield", 6, 3, on="user"), aim="self", cooldown=8)
_trigger("evil-eye", _("Evil Eye"), _("Using a power curses your target."), _WEAPON + _CHARM, "power", "shadow",
         does("curse", 15, 4), reach=6, cooldown=8)
_trigger("toast", _("A Toast"), _("Drinking a potion also heals you and the friends nearby."), _ARMOUR + _CHARM, "potion", "heal",
         does("heal", 10, on="allies"), aim="self", shape="circle", size=3, cooldown=5)
_trigger("firewater", _("Firewater"), _("Drinking a potion sets the foes around you alight."), _CHARM, "potion", "fire",
         does("damage", 120), does("burn", 30, 4), aim="self", shape="circle", size=2, cooldown=5)
_trigger("gallantry", _("Gallantry"), _("Raising a friend shields you both."), _ARMOUR + _CHARM, "raise", "holy",
         does("shield", 35, 8, on="allies"), aim="self", shape="circle", cooldown=5)

_bonus("swift", _("Swift"), _("Moves far faster."), _ELITE, "stride", 70, 70)
_bonus("ironclad", _("Ironclad"), _("Takes {amount}% less damage."), _ELITE, "toughness", 25, 25)
_bonus("frenzied", _("Frenzied"), _("Strikes far more often."), _ELITE, "speed", 50, 50)
_trigger("volatile", _("Volatile"), _("Explodes when it dies."), _ELITE, "death", "fire",
         does("damage", HEAVY), warning=1.4, aim="self", shape="circle", size=2)
_trigger("vampiric", _("Vampiric"), _("Heals when it hits."), _ELITE, "hit", "drain",
         does("heal", 10, on="user"), aim="self", cooldown=2)
_trigger("stormy", _("Stormy"), _("Calls lightning on whoever hits it."), _ELITE, "hurt", "lightning",
         does("damage", HEAVY), warning=1.2, reach=8, shape="circle", cooldown=5)
