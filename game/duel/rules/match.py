"""A match's state. `copy` is cheap, since the computer and the previews try moves on copies."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.events import GameEvent
from game.duel.rules import events
from game.duel.rules.cards import Card
from game.duel.rules.settings import Settings

HERO = "hero"
"""As a target: the enemy's hero, or for a healing spell one's own."""
UNKNOWN = Card("unknown", "", "creature", cost=10**6, attack=0, health=1)


class Held(NamedTuple):
    """One copy of a card. It keeps its id in the deck, in a hand and on the board."""

    id: str
    card: Card

    @property
    def shown(self) -> events.Card:
        return events.Card(self.id, **self.card.face)


@dataclass(eq=False, slots=True)
class Creature:
    id: str
    card: Card
    health: int
    attacks: int = 0
    """How many it has left this turn."""
    hidden: bool = False
    poisoned: bool = False


@dataclass(eq=False, slots=True)
class Side:
    id: str
    """How events name its hero."""
    health: int
    max_health: int
    deck: list[Held]
    """The last is drawn first."""
    hand: list[Held] = field(default_factory=list)
    board: list[Creature] = field(default_factory=list)
    spent: list[Held] = field(default_factory=list)
    """Cast, dead or lost to a full hand."""
    mana: int = 0
    max_mana: int = 0
    reserve: int = 0
    fatigue: int = 0

    def copy(self) -> "Side":
        board = [
            Creature(it.id, it.card, it.health, it.attacks, it.hidden, it.poisoned)
            for it in self.board
        ]
        return Side(
            *(self.id, self.health, self.max_health, self.deck[:], self.hand[:], board),
            *(self.spent[:], self.mana, self.max_mana, self.reserve, self.fatigue),
        )


class Result(NamedTuple):
    winner: int | None
    reason: str


@dataclass(eq=False, slots=True)
class Match:
    settings: Settings
    sides: tuple[Side, Side]
    """The first goes first."""
    turn: int = 0
    result: Result | None = None
    log: list[GameEvent] | None = None
    """Events since it was last drained. A copy keeps none."""

    @property
    def active(self) -> int:
        return (self.turn - 1) % 2

    @property
    def own(self) -> Side:
        """The side whose turn it is."""
        return self.sides[(self.turn - 1) % 2]

    @property
    def enemy(self) -> Side:
        return self.sides[self.turn % 2]

    def tell(self, event: GameEvent) -> None:
        if self.log is not None:
            self.log.append(event)

    def copy(self) -> "Match":
        first, second = self.sides
        return Match(self.settings, (first.copy(), second.copy()), self.turn, self.result)

    def as_seen(self) -> "Match":
        """A copy with only what the active player can see. Other cards are `UNKNOWN`."""
        seen, blank = self.copy(), Held("", UNKNOWN)
        seen.enemy.hand = [blank] * len(seen.enemy.hand)
        for side in seen.sides:
            side.deck, side.spent = [blank] * len(side.deck), []
        return seen

    def end(self, winner: int | None, reason: events.Reason) -> None:
        if self.result is None:
            self.result = Result(winner, reason)
            self.tell(events.Ended(winner, reason))
