"""The vocabulary of a card's effects: when, on whom, and what. `chains` resolves them."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, get_args

from game.core.words import gettext_noop as _

if TYPE_CHECKING:
    from game.duel.rules.cards import Card

When = Literal[
    "played",
    "dies",
    "attacks",
    "hurt",
    "turn_start",
    "turn_end",
    "on_board",
    "friend_arrives",
    "friend_dies",
    "enemy_dies",
    "friend_healed",
    "spell_cast",
    "enemy_draws",
]
Whom = Literal[
    "itself",
    "that",
    "chosen_enemy",
    "chosen_enemy_creature",
    "chosen_friend",
    "random_enemy",
    "random_enemy_creature",
    "random_friend",
    "strongest_enemy",
    "neighbours",
    "friends",
    "enemy_creatures",
    "other_creatures",
    "own_hero",
    "enemy_hero",
]
Action = Literal[
    "damage",
    "heal",
    "boost",
    "weaken",
    "grant",
    "poison",
    "freeze",
    "destroy",
    "bounce",
    "silence",
    "ready",
    "transform",
    "steal",
    "copy",
    "summon",
    "give",
    "raise",
    "draw",
    "bury",
    "reserve",
    "peek",
]
Only = Literal["frozen", "poisoned", "wounded", "flying", "small"]
Per = Literal["friend", "enemy_creature", "death", "spell"]

BITS: dict[str, int] = {when: 1 << number for number, when in enumerate(get_args(When))}
FIELDS: dict[Action, tuple[str, ...]] = {
    "damage": ("amount", "per"),
    "heal": ("amount", "per"),
    "boost": ("attack", "health", "per"),
    "weaken": ("amount", "per"),
    "grant": ("ability",),
    "poison": (),
    "freeze": (),
    "destroy": (),
    "bounce": (),
    "silence": (),
    "ready": (),
    "transform": ("card",),
    "steal": (),
    "copy": (),
    "summon": ("card", "amount", "per"),
    "give": ("card", "amount", "per"),
    "raise": ("amount", "per"),
    "draw": ("amount", "per"),
    "bury": ("amount", "per"),
    "reserve": ("amount", "per"),
    "peek": ("amount",),
}
"""What each action takes, besides `when`, `on` and `only`."""
FOR_A_PLAYER = ("summon", "give", "raise", "draw", "bury", "reserve", "peek")
HEROES = ("own_hero", "enemy_hero")
CHOSEN = ("chosen_enemy", "chosen_enemy_creature", "chosen_friend")
RANDOM = ("random_enemy", "random_enemy_creature", "random_friend")
WITH_ANOTHER = ("attacks", "hurt", "friend_arrives", "friend_healed")
"""The moments at which `that` means someone."""
SMALL = 3
"""The most attack that a small creature has."""
LARGEST = 20
MOST_EFFECTS = 3


@dataclass(frozen=True, slots=True)
class Effect:
    when: When
    do: Action
    on: Whom
    amount: int = 0
    attack: int = 0
    health: int = 0
    ability: str | None = None
    card: "Card | None" = None
    only: Only | None = None
    per: Per | None = None
    """Multiplies the numbers by a count that is taken as the effect resolves."""

    @property
    def fault(self) -> str | None:
        """Why it makes no sense on any card, ready to be translated."""
        return self._fault_in_fields() or self._fault_in_aim() or self._fault_in_aura()

    def _fault_in_fields(self) -> str | None:
        fields = FIELDS[self.do]
        given = "amount", "attack", "health", "ability", "card", "per"
        if any(getattr(self, name) and name not in fields for name in given):
            return _("It has a value that its action does not use.")
        if not all(0 <= it <= LARGEST for it in (self.amount, self.attack, self.health)):
            return _("Its numbers go from 0 to 20.")
        if ("amount" in fields or "attack" in fields) and not (
            self.amount or self.attack or self.health
        ):
            return _("With no number above 0 it would do nothing.")
        if "ability" in fields and self.ability in (None, "stealth"):
            return _("It needs an ability to grant, other than Stealth.")
        if "card" in fields:
            if self.card is None:
                return _("It needs a card.")
            if self.do != "give" and self.card.type != "creature":
                return _("Only a creature can stand on the board.")
            if any(it.card for it in self.card.effects):
                return _("A card that an effect makes cannot make cards of its own.")
        return None

    def _fault_in_aim(self) -> str | None:
        if self.do in FOR_A_PLAYER and self.on not in HEROES:
            return _("That action is for a player: aim it at a hero.")
        may_be_hero = self.on in (*HEROES, "chosen_enemy", "random_enemy")
        if may_be_hero and self.do not in ("damage", "heal", *FOR_A_PLAYER):
            return _("That action works only on creatures.")
        if may_be_hero and self.only:
            return _("Only creatures can be picked out by their state.")
        if self.do == "peek" and self.on != "enemy_hero":
            return _("Players know their own hand: aim it at the enemy hero.")
        if self.on in CHOSEN and self.when != "played":
            return _("A target can be chosen only as the card is played.")
        if self.on == "that" and self.when not in WITH_ANOTHER:
            return _("At that moment no other creature is involved.")
        if self.on in ("itself", "neighbours") and self.when == "dies":
            return _("A creature that has died has left the board.")
        return None

    def _fault_in_aura(self) -> str | None:
        steady = self.do in ("boost", "grant") and self.on in ("neighbours", "friends")
        if self.when == "on_board" and (not steady or self.only or self.per):
            return _(
                "While on the board, it can only give a fixed boost or an ability "
                "to its neighbours or its friends."
            )
        return None
