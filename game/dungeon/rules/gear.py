"""What makes one piece of Adventure gear differ from the next: level, rarity and affixes."""

from typing import Annotated, Literal, get_args

from msgspec import Struct

from game.core.words import gettext_noop as _
from game.dungeon.rules.specs import BadField, Spec, about, one_of, only_if, slug_of

Rarity = Literal["common", "rare", "epic", "legendary"]
RARITIES: tuple[Rarity, ...] = get_args(Rarity)
"""A rarity's index is its number of affixes."""
RARITY_NAMES = {
    "common": _("Common"),
    "rare": _("Rare"),
    "epic": _("Epic"),
    "legendary": _("Legendary"),
}
_STRENGTH = {"common": 1, "rare": 1.15, "epic": 1.3, "legendary": 1.5}
_WORTH = {"common": 1, "rare": 2, "epic": 4, "legendary": 10}

GEAR_KINDS = "weapon", "armour", "charm"
Bearer = Literal["weapon", "armour", "charm", "elite"]
BEARERS = {
    "weapon": _("Weapons"),
    "armour": _("Armour"),
    "charm": _("Charms"),
    "elite": _("Elite monsters"),
}
Bonus = Literal[
    "damage", "critical", "toughness", "speed", "stride", "cooldown", "thrift", "healing", "fortune"
]
Occasion = Literal["hit", "hurt", "kill", "dodge", "power", "potion", "raise", "death"]
GIVES = {
    "damage": _("More damage"),
    "critical": _("A chance of double damage"),
    "toughness": _("Less damage taken"),
    "speed": _("Quicker basic attacks"),
    "stride": _("Quicker steps"),
    "cooldown": _("Powers come back sooner"),
    "thrift": _("Powers and spells cost less mana"),
    "healing": _("Stronger heals and shields"),
    "fortune": _("More gold"),
    "hit": _("A move, on hitting"),
    "hurt": _("A move, on being hit"),
    "kill": _("A move, on a kill"),
    "dodge": _("A move, on dodging"),
    "power": _("A move, on using a power"),
    "potion": _("A move, on drinking"),
    "raise": _("A move, on raising a friend"),
    "death": _("A move, on falling"),
    "swap": _("A move, in place of a class’s own"),
}
_WITH_A_MOVE = *get_args(Occasion), "swap"


class Affix(Spec, frozen=True, kw_only=True):
    """Also an elite monster's trait. In its `text`, `{amount}` is the number that was rolled."""

    bearers: Annotated[
        tuple[Annotated[Bearer, one_of(BEARERS)], ...],
        about(_("Found on"), _("With none, only a campaign’s item that names it has it.")),
    ] = ()
    gives: Annotated[Bonus | Occasion | Literal["swap"], about(_("Gives")), one_of(GIVES)]
    move: Annotated[
        str, about(_("Move")), slug_of("moves", blank=True), only_if("gives", _WITH_A_MOVE)
    ] = ""
    replaces: Annotated[
        str,
        about(_("In place of"), _("A class’s basic attack, or a variant of a power.")),
        slug_of("moves", blank=True),
        only_if("gives", ["swap"]),
    ] = ""
    low: Annotated[
        int,
        about(
            _("Lowest roll"), _("In per cent: the bonus, or the chance of the move."), ge=1, le=100
        ),
    ] = 100
    high: Annotated[int, about(_("Highest roll"), ge=1, le=100)] = 100
    retired: Annotated[
        bool, about(_("Retired"), _("No new ones appear. Those that exist stay."))
    ] = False

    def __post_init__(self) -> None:
        if self.low > self.high:
            raise BadField("high", _("The highest roll is below the lowest."))
        if bool(self.move) != (self.gives in _WITH_A_MOVE):
            raise BadField("move", _("Name a move if the affix gives one, and none otherwise."))
        if bool(self.replaces) != (self.gives == "swap"):
            raise BadField("replaces", _("Name the move that is replaced, and none otherwise."))


class Roll(Struct, frozen=True):
    """It is stored with its item, and never changes."""

    level: int
    rarity: Rarity
    affixes: tuple[tuple[str, int], ...] = ()
    """Each slug with the amount that was rolled."""
    version: Literal[1] = 1

    @property
    def strength(self) -> float:
        return growth(self.level) * _STRENGTH[self.rarity]

    @property
    def worth(self) -> float:
        return growth(self.level) * _WORTH[self.rarity]


def growth(level: int) -> float:
    """Gear's numbers and prices at a level, in times those at level 1. Classic's grow alike."""
    return 1 + 0.55 * (level - 1)
