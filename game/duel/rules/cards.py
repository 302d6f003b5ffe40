"""Cards, as an admin writes them and as a match keeps them."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, get_args

from game.core.contract import Json
from game.core.words import gettext_noop as _
from game.duel.rules import effects as vocabulary
from game.duel.rules.appraisal import POINTS_A_MANA, appraise
from game.duel.rules.effects import Effect, Only

CardType = Literal["creature", "spell"]
Rarity = Literal["common", "rare", "epic", "legendary"]
Family = Literal["neutral", "pack", "crypt", "forge", "grotto", "frost"]
FAMILIES: tuple[Family, ...] = get_args(Family)[1:]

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
BITS = {ability: 1 << number for number, ability in enumerate(SURCHARGES)}
TAUNT, BREAKTHROUGH, STEALTH, FLYING, ARCHER, AREA, HEALER, SHIELD, POISON, REBIRTH = BITS.values()
SPELL_ABILITIES = ("area", "healer", "poison")
_OPTIONAL = "amount", "attack", "health", "ability", "only", "per"


class Aim(NamedTuple):
    """What a player may choose as a card's one target."""

    friendly: bool
    hero: bool
    only: Only | None = None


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
    family: Family = "neutral"
    effects: tuple[Effect, ...] = ()
    original: "Card | None" = field(default=None, repr=False, compare=False)
    """For a creature that effects have changed: the card as it is printed."""
    silenced: bool = False

    powers: int = field(init=False, repr=False, compare=False)
    triggers: int = field(init=False, repr=False, compare=False)
    """The bits of its effects' moments."""
    aim: Aim | None = field(init=False, repr=False, compare=False)
    instant: float = field(init=False, repr=False, compare=False)
    """The appraisal of what its effects do as it is played. `lasting` is that of the rest."""
    lasting: float = field(init=False, repr=False, compare=False)
    _changed: "dict[tuple[int, int, int, bool], Card]" = field(
        init=False, repr=False, compare=False
    )

    def __post_init__(self) -> None:
        derive = object.__setattr__
        derive(self, "powers", sum({BITS[ability] for ability in self.abilities}))
        derive(self, "triggers", sum({vocabulary.BITS[it.when] for it in self.effects}))
        derive(self, "aim", next(iter(self._aims()), None))
        derive(self, "instant", sum(appraise(it) for it in self.effects if it.when == "played"))
        derive(self, "lasting", sum(appraise(it) for it in self.effects if it.when != "played"))
        derive(self, "_changed", {})

    @property
    def printed(self) -> "Card":
        return self.original or self

    def changed(self, attack: int, health: int, powers: int, silenced: bool) -> "Card":
        """The same creature in another form. Forms are cached for the computer's search."""
        printed, key = self.printed, (attack, health, powers, silenced)
        if key not in printed._changed:
            printed._changed[key] = replace(
                printed,
                attack=attack,
                health=health,
                abilities=tuple(name for name, bit in BITS.items() if powers & bit),
                effects=() if silenced else printed.effects,
                original=printed,
                silenced=silenced,
            )
        return printed._changed[key]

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
            "family": self.family,
            "effects": [effect_face(it) for it in self.effects],
        }

    @classmethod
    def from_face(cls, face: Json) -> "Card":
        fields: Json = face | {"abilities": tuple(face["abilities"])}
        fields["effects"] = tuple(
            Effect(**it | {"card": cls.from_face(it["card"]) if "card" in it else None})
            for it in face.get("effects", ())
        )
        return cls(fields.pop("card"), **fields)

    @property
    def effects_cost(self) -> float:
        """What its effects add to `suggested_cost`, to the half."""
        return round(2 * (self.instant + self.lasting) / POINTS_A_MANA) / 2

    @property
    def suggested_cost(self) -> float:
        """A hint: measured balance decides. A spell has no body, so only its attack counts."""
        base = (self.attack + self.health) / 2 - 2 if self.type == "creature" else self.attack / 2
        abilities = sum(SURCHARGES[ability] for ability in self.abilities)
        return max(max(base, 0) + abilities + self.effects_cost, 0)

    @property
    def fault(self) -> str | None:
        """Why it could not be played, ready to be translated."""
        of_type = self._creature_fault() if self.type == "creature" else self._spell_fault()
        if fault := of_type or next(filter(None, (it.fault for it in self.effects)), None):
            return fault
        if len(self.effects) > vocabulary.MOST_EFFECTS:
            return _("A card has room for three effects.")
        if len(set(self._aims())) > 1:
            return _("A card has one target, so all that is chosen has to be chosen alike.")
        return None

    def _creature_fault(self) -> str | None:
        if self.health < 1:
            return _("A creature with no health would die as it is played.")
        if not self.attack and self.powers & STEALTH:
            return _("With Stealth and no attack it could never be revealed, or killed.")
        return None

    def _spell_fault(self) -> str | None:
        if self.attack < 1 and (self.abilities or not self.effects):
            return _("A spell with no attack value would do nothing.")
        if set(self.abilities) - set(SPELL_ABILITIES):
            return _("A spell can have only Area, Healer and Poison.")
        if self.powers & HEALER and self.powers & POISON:
            return _("A spell heals or poisons, but not both.")
        if any(it.when != "played" or it.on in ("itself", "neighbours") for it in self.effects):
            return _("A spell never stands on the board: it acts once, as it is played.")
        return None

    def _aims(self) -> list[Aim]:
        strikes = self.type == "spell" and self.attack > 0
        return [Aim("healer" in self.abilities, hero=True)] * strikes + [
            Aim(it.on == "chosen_friend", it.on == "chosen_enemy", it.only)
            for it in self.effects
            if it.on in vocabulary.CHOSEN
        ]


def effect_face(effect: Effect) -> Json:
    """Only the fields that it uses. A card that it makes is given whole."""
    face: Json = {"when": effect.when, "do": effect.do, "on": effect.on}
    face |= {name: value for name in _OPTIONAL if (value := getattr(effect, name))}
    return face | {"card": effect.card.face} if effect.card else face
