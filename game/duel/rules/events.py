"""What happens in a match. The rules build these, and the protocol's schema is made from them."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from game.core.events import GameEvent
from game.duel.rules.cards import CardType, Rarity

Reason = Literal["slain", "conceded", "absent", "idle", "kicked", "abandoned"]
Cause = Literal["attack", "return", "area", "spell", "poison", "fatigue"]


# One copy of a card as clients see it: its id and its `cards.Card.face`.
class Card(Struct):
    id: str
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


class _AboutPlayer(GameEvent):
    player: int


class TurnStarted(_AboutPlayer, tag="turn_started"):
    turn: int
    mana: int


class TurnEnded(_AboutPlayer, tag="turn_ended"):
    timed_out: bool


class Drew(_AboutPlayer, tag="drew"):
    paid: bool


# Secret: only its own player is sent it.
class Received(_AboutPlayer, tag="received"):
    card: Card


class CardLost(_AboutPlayer, tag="card_lost"):
    id: str | None


class Played(_AboutPlayer, tag="played"):
    """A creature has a `position`, and a spell a `target`."""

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


class Ended(GameEvent, tag="ended"):
    winner: int | None
    reason: Reason
