"""What happens in a match. The rules build these, and the protocol's schema is made from them."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from game.core.events import GameEvent
from game.duel.rules.cards import CardType, Family, Rarity
from game.duel.rules.effects import Action, Only, Per, When, Whom

Reason = Literal["slain", "conceded", "absent", "idle", "kicked", "abandoned"]
Cause = Literal["attack", "return", "area", "spell", "effect", "poison", "fatigue"]


class CardEffect(Struct):
    """It has only the fields that its action uses."""

    when: When
    do: Action
    on: Whom
    amount: int | UnsetType = UNSET
    attack: int | UnsetType = UNSET
    health: int | UnsetType = UNSET
    ability: str | UnsetType = UNSET
    card: "Face | UnsetType" = UNSET
    only: Only | UnsetType = UNSET
    per: Per | UnsetType = UNSET


class Face(Struct, kw_only=True):
    """A card as it is printed. Replays of release 0.1.0 lack `family` and `effects`."""

    card: str
    name: str
    type: CardType
    cost: int
    attack: int
    health: int
    abilities: tuple[str, ...]
    rarity: Rarity
    description: str
    picture: str
    emoji: str
    family: Family = "neutral"
    effects: list[CardEffect] = []


# One copy of a card.
class Card(Face, kw_only=True):
    id: str


class _AboutPlayer(GameEvent):
    player: int


class TurnStarted(_AboutPlayer, tag="turn_started"):
    turn: int
    mana: int


class TurnEnded(_AboutPlayer, tag="turn_ended"):
    timed_out: bool


class Drew(_AboutPlayer, tag="drew"):
    paid: bool


class Received(_AboutPlayer, tag="received"):
    card: Card


class CardLost(_AboutPlayer, tag="card_lost"):
    id: str | None


class Played(_AboutPlayer, tag="played"):
    """A creature has a `position`, and a card that was aimed a `target`."""

    card: Card
    reserve: int
    position: int | UnsetType = UNSET
    target: str | UnsetType = UNSET


class Attacked(GameEvent, tag="attacked"):
    attacker: str
    target: str


class Hurt(GameEvent, tag="hurt"):
    on: str
    amount: int
    health: int
    shielded: bool
    cause: Cause


class Healed(GameEvent, tag="healed"):
    on: str
    amount: int
    health: int
    by: str | None


class Revealed(GameEvent, tag="revealed"):
    id: str


class Poisoned(GameEvent, tag="poisoned"):
    id: str


class Died(_AboutPlayer, tag="died"):
    id: str


class Reborn(_AboutPlayer, tag="reborn"):
    id: str


class Triggered(_AboutPlayer, tag="triggered"):
    """One of the card's effects, by its index, resolves. The events that follow say how."""

    card: Card
    effect: int
    targets: list[str]


class Summoned(_AboutPlayer, tag="summoned"):
    """A copy comes as its original now is."""

    card: Card
    position: int
    printed: tuple[int, int]
    silenced: bool


class Changed(GameEvent, tag="changed"):
    """A creature's new numbers and abilities."""

    id: str
    attack: int
    health: int
    max_health: int
    abilities: tuple[str, ...]
    silenced: bool
    aura: bool
    """Whether an effect that holds while its card is on the board began or ended."""


class Frozen(GameEvent, tag="frozen"):
    id: str


class Thawed(GameEvent, tag="thawed"):
    id: str


class Readied(GameEvent, tag="readied"):
    id: str


class Destroyed(GameEvent, tag="destroyed"):
    id: str


class Transformed(GameEvent, tag="transformed"):
    """The creature keeps its id, which is the card's."""

    card: Card


class Bounced(_AboutPlayer, tag="bounced"):
    id: str


class Stolen(_AboutPlayer, tag="stolen"):
    """It now stands at the right of `player`'s board."""

    id: str


class Given(_AboutPlayer, tag="given"):
    """A card that was in no deck came to the hand."""


class Buried(_AboutPlayer, tag="buried"):
    """Cards left the top of the deck, unseen by anyone."""

    count: int


class ReserveGained(_AboutPlayer, tag="reserve_gained"):
    amount: int
    reserve: int


class Peeked(_AboutPlayer, tag="peeked"):
    """The player looked at cards in the other's hand."""

    count: int


class Shown(_AboutPlayer, tag="shown"):
    cards: list[Card]


class ChainCut(GameEvent, tag="chain_cut"):
    """The move set off too many effects, and those still waiting were dropped."""


class Swapped(_AboutPlayer, tag="swapped"):
    """The player is done with the opening hand, and put back so many cards."""

    count: int


class PutBack(_AboutPlayer, tag="put_back"):
    ids: list[str]


class Ended(GameEvent, tag="ended"):
    winner: int | None
    reason: Reason


SECRET = Received, Shown, PutBack
"""Only their own `player` is sent these."""
