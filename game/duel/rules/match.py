"""A match's state. `copy` is cheap, since the computer and the previews try moves on copies."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from game.core.dice import Dice
from game.core.events import GameEvent
from game.duel.rules import events
from game.duel.rules.cards import BREAKTHROUGH, STEALTH, Card
from game.duel.rules.effects import BITS, When
from game.duel.rules.settings import Settings

T = TypeVar("T")

HERO = "hero"
"""As a target: the enemy's hero, or for a healing spell one's own."""
UNKNOWN = Card("unknown", "", "creature", cost=10**6, attack=0, health=1)
MADE = "made-"
"""Begins the id of a card that an effect made."""
NO_AURA = 0, 0, 0
FROZEN, THAWING = 2, 1


class Held(NamedTuple):
    """One copy of a card. It keeps its id in the deck, in a hand and on the board."""

    id: str
    card: Card

    @property
    def shown(self) -> events.Card:
        return events.Card(id=self.id, **self.card.face)


@dataclass(eq=False, slots=True)
class Creature:
    id: str
    card: Card
    """As it is now, with all boosts and auras."""
    health: int
    attacks: int = 0
    """How many it has left this turn."""
    hidden: bool = False
    poisoned: bool = False
    frozen: int = 0
    """`FROZEN` until its owner's next turn starts, then `THAWING` until that turn ends."""
    swings: int | None = None
    """The attacks that it has made this turn. None if it may not attack this turn at all."""
    aura: tuple[int, int, int] = NO_AURA
    """The attack, health and powers that it has only from others' auras."""

    @classmethod
    def fresh(cls, key: str, card: Card) -> "Creature":
        return cls(key, card, card.health, hidden=card.powers & STEALTH > 0)

    def count_attacks(self) -> None:
        if self.swings is None or not self.card.attack:
            self.attacks = 0
        else:
            self.attacks = max(0, (2 if self.card.powers & BREAKTHROUGH else 1) - self.swings)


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
    deaths: int = 0
    spells: int = 0
    buried: int = 0
    fallen: tuple[Card, ...] = ()
    """The deck's creatures that have died, and can still be raised."""
    drawn: tuple[str, ...] = ()
    """Slugs, for the balance figures."""
    swapping: bool = False
    """Whether the player may still swap opening cards."""

    def copy(self) -> "Side":
        board = [
            Creature(
                it.id, it.card, it.health, it.attacks, it.hidden, it.poisoned, it.frozen,
                it.swings, it.aura,
            )
            for it in self.board
        ]  # fmt: skip
        return Side(
            self.id, self.health, self.max_health, self.deck[:], self.hand[:], board,
            self.spent[:], self.mana, self.max_mana, self.reserve, self.fatigue,
            self.deaths, self.spells, self.buried, self.fallen, self.drawn, self.swapping,
        )  # fmt: skip


Target = Creature | Side


class Waiting(NamedTuple):
    """An effect that has been set off, and has yet to resolve."""

    player: int
    source: Creature | Held
    card: Card
    number: int
    """Which of the card's effects it is."""
    other: Target | None
    """The chosen target, or whom `that` means."""


class ChanceDecides(Exception):
    """A match without dice has come to a roll, among these."""

    def __init__(self, options: Sequence[object]) -> None:
        self.options = options


class Result(NamedTuple):
    winner: int | None
    reason: str


@dataclass(eq=False, slots=True)
class Match:
    settings: Settings
    sides: tuple[Side, Side]
    """The first goes first."""
    turn: int = 0
    """0 until both players have their opening hands."""
    result: Result | None = None
    log: list[GameEvent] | None = None
    """Events since it was last drained. A copy keeps none."""
    dice: Dice | None = None
    made: int = 0
    """How many cards effects have made."""
    waiting: list[Waiting] = field(default_factory=list)
    """In the order in which they resolve. It is empty between moves."""
    resolved: int = 0
    """The effects that this move has resolved."""

    @property
    def active(self) -> int:
        return (self.turn - 1) % 2 if self.turn else 0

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

    def player_of(self, target: Target) -> int:
        first = self.sides[0]
        return 0 if target is first or target in first.board else 1

    def set_off(
        self, when: When, player: int, source: Creature | Held, other: Target | None = None
    ) -> None:
        """Put a card's effects for this moment at the end of the line."""
        card = source.card
        for number, effect in enumerate(card.effects):
            if effect.when == when:
                self.waiting.append(Waiting(player, source, card, number, other))

    def set_off_board(self, when: When, player: int, other: Target | None = None) -> None:
        """From left to right. The creature concerned does not answer to itself."""
        bit = BITS[when]
        for creature in self.sides[player].board:
            if creature.card.triggers & bit and creature is not other:
                self.set_off(when, player, creature, other)

    def choose(self, options: Sequence[T]) -> T:
        if len(options) == 1:
            return options[0]
        if self.dice is None:
            raise ChanceDecides(options)
        return self.dice.pick(options)

    def new_id(self) -> str:
        self.made += 1
        return f"{MADE}{self.made}"

    def copy(self) -> "Match":
        first, second = self.sides
        dice = Dice(self.dice.seed, self.dice.rolls) if self.dice else None
        sides = first.copy(), second.copy()
        return Match(self.settings, sides, self.turn, self.result, None, dice, self.made)

    def as_seen(self, dice: Dice | None = None) -> "Match":
        """A copy with only what the active player can see, and other dice or none.

        Other cards are `UNKNOWN`.
        """
        seen, blank = self.copy(), Held("", UNKNOWN)
        seen.dice = dice
        seen.enemy.hand = [blank] * len(seen.enemy.hand)
        for side in seen.sides:
            side.deck, side.spent, side.drawn = [blank] * len(side.deck), [], ()
        return seen

    def end(self, winner: int | None, reason: events.Reason) -> None:
        if self.result is None:
            self.result = Result(winner, reason)
            self.tell(events.Ended(winner, reason))
