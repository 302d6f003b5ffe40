"""The shapes of what the hall and a match send."""

from functools import reduce
from operator import or_
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from game.core.events import events_in
from game.duel.rules import events
from game.duel.rules.commands import COMMANDS, Level
from game.duel.rules.events import Card, Reason
from game.rooms import messages
from game.rooms.messages import ErrorFrame, Frame, Protocol, StateFrame

Hindrance = Literal["not_enough_mana", "board_full", "hand_full"]
Code = Literal[
    messages.Code,
    Hindrance,
    "match_full",
    "no_such_match",
    "no_match",
    "in_match",
    "match_over",
    "not_your_turn",
    "opponent_gone",
    "no_chat",
    "no_such_card",
    "needs_target",
    "bad_target",
    "hidden",
    "out_of_reach",
    "taunt",
    "no_such_creature",
    "not_ready",
    "not_a_guest",
    "bad_name",
    "name_taken",
]


class Creature(Card):
    """A card on the board, where `health` is what is left."""

    max_health: int
    attacks: int
    hidden: bool
    poisoned: bool


class Player(Struct):
    """`hand` is only in the viewer's own entry, and in replays."""

    id: str
    name: str
    picture: str
    computer: Level | None
    rating: int | None
    rating_change: int | None
    health: int
    max_health: int
    mana: int
    max_mana: int
    reserve: int
    fatigue: int
    deck_size: int
    hand_size: int
    board: list[Creature]
    away: int | None
    rematch: Literal["asked", "gone"] | None
    hand: list[Card] | UnsetType = UNSET


class Effect(Struct):
    """What a move would do to one creature or hero."""

    change: int
    health: int
    poisoned: bool


Targets = dict[str, dict[str, Effect]]
"""By legal target, and then by the id of everyone whom the move would touch."""


class Option(Struct):
    hindrance: Hindrance | None
    reserve: int


class CardOption(Option):
    targets: Targets | None


class Legal(Struct):
    cards: dict[str, CardOption]
    attacks: dict[str, Targets]
    draw: Option


class Settings(Struct):
    turn_seconds: int
    draw_cost: int
    board_size: int
    hand_size: int


class Result(Struct):
    winner: int | None
    reason: Reason


class Match(Struct):
    match: str
    turn: int
    rated: bool
    wager: bool
    next_match: str | None
    active: str
    you: int | None
    seconds_left: int
    paused: bool
    settings: Settings
    players: list[Player]
    legal: Legal | None
    result: Result | None


class Hall(Struct):
    match: None
    players: tuple[()]
    rating: int
    queued: bool
    challenge: str | None
    waited: int
    offer_computer: bool


_AnyEvent: Any = reduce(or_, events_in(events))
# msgspec has no unions of untagged structs.
_MATCH_OR_HALL = {"anyOf": [{"$ref": "#/$defs/duel.Match"}, {"$ref": "#/$defs/duel.Hall"}]}


class GameState(StateFrame, tag="game_state"):
    """It holds the hall only in answer to `debug_state`."""

    state: Annotated[Any, Meta(extra_json_schema=_MATCH_OR_HALL)]


class HallState(StateFrame, tag="hall_state"):
    state: Hall


class Events(Frame, tag="events"):
    seq: int
    events: list[_AnyEvent]


class GameStarted(Frame, tag="game_started"):
    match: str


class GameEnded(Frame, tag="game_ended"):
    """`winner` is a name, or null for a draw."""

    winner: str | None
    reason: Reason


class Error(ErrorFrame, tag="error"):
    code: Code
    mana: int | UnsetType = UNSET


class Step(Struct):
    events: list[_AnyEvent]
    state: Match


class Replay(Struct):
    """The answer to GET /duel/MATCH/replay.json."""

    version: int
    steps: list[Step]


PROTOCOL = Protocol(
    COMMANDS, (GameState, HallState, Events, GameStarted, GameEnded, Error), documents=(Replay,)
)
