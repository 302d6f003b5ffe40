"""Cards, as an admin writes them and as a match keeps them."""

from dataclasses import dataclass, field
from typing import Literal

from game.core.contract import Json
from game.core.words import gettext_noop as _

CardType = Literal["creature", "spell"]
Rarity = Literal["common", "rare", "epic", "legendary"]

SURCHARGES = {
    "taunt": 1,
    "breakthrough": 1,
    "stealth": 1,
    "flying": 1,
    "archer": 1,
    "area": 2,
    "healer": 2,
    "shield": 1,
    "poison": 2,
    "rebirth": 3,
}
# Bits, since the computer tests them in every position that it searches.
_BITS = {ability: 1 << number for number, ability in enumerate(SURCHARGES)}
TAUNT, BREAKTHROUGH, STEALTH, FLYING, ARCHER, AREA, HEALER, SHIELD, POISON, REBIRTH = _BITS.values()
SPELL_ABILITIES = ("area", "healer", "poison")


@dataclass(frozen=True, slots=True)
class Card:
    slug: str
    name: str
    type: CardType
    cost: int
    attack: int
    health: int = 0
    abilities: tuple[str, ...] = ()
    rarity: Rarity = "common"
    description: str = ""
    picture: str = ""
    """The name of shipped art or of an upload. With none, `emoji` is shown."""
    emoji: str = ""
    powers: int = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "powers", sum({_BITS[ability] for ability in self.abilities}))

    @property
    def face(self) -> Json:
        """The fields that clients are sent."""
        return {
            "card": self.slug,
            "name": self.name,
            "type": self.type,
            "cost": self.cost,
            "attack": self.attack,
            "health": self.health,
            "abilities": self.abilities,
            "rarity": self.rarity,
            "description": self.description,
            "picture": self.picture,
            "emoji": self.emoji,
        }

    @classmethod
    def from_face(cls, face: Json) -> "Card":
        fields: Json = face | {"abilities": tuple(face["abilities"])}
        return cls(fields.pop("card"), **fields)

    @property
    def suggested_cost(self) -> float:
        """A hint: measured balance decides. A spell has no body, so only its attack counts."""
        base = (self.attack + self.health) / 2 - 2 if self.type == "creature" else self.attack / 2
        return max(base, 0) + sum(SURCHARGES[ability] for ability in self.abilities)

    @property
    def fault(self) -> str | None:
        """Why it could not be played, ready to be translated."""
        if self.type == "creature":
            if self.health < 1:
                return _("A creature with no health would die as it is played.")
            if not self.attack and self.powers & STEALTH:
                return _("With Stealth and no attack it could never be revealed, or killed.")
        elif self.attack < 1:
            return _("A spell with no attack value would do nothing.")
        elif set(self.abilities) - set(SPELL_ABILITIES):
            return _("A spell can have only Area, Healer and Poison.")
        elif self.powers & HEALER and self.powers & POISON:
            return _("A spell heals or poisons, but not both.")
        return None
