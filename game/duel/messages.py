"""The shapes of what the hall and a match send."""

from functools import reduce
from operator import or_
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from game.core.events import events_in
from game.duel.rules import events
from game.duel.rules.commands import COMMANDS, Format, Level
from game.duel.rules.decks import FaultCode
from game.duel.rules.events import Card, Face, Reason
from game.duel.rules.record import Phase
from game.rooms import messages
from game.rooms.messages import ErrorFrame, Frame, Protocol, StateFrame

Hindrance = Literal["not_enough_mana", "board_full", "hand_full", "no_target"]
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
    "no_mulligan",
    "no_draft",
    "bad_deck",
    "no_such_opponent",
    "locked",
    "not_a_guest",
    "bad_name",
    "name_taken",
]


# Fields with a default are always sent, but the replays of release 0.1.0 lack them.
class Creature(Card, kw_only=True):
    """A card on the board, as effects have changed it. `health` is what is left."""

    max_health: int
    attacks: int
    hidden: bool
    poisoned: bool
    frozen: bool = False
    silenced: bool = False
    printed: tuple[int, int] | UnsetType = UNSET
    """The card's own attack and health."""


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
    title: str | None = None
    picked: int | None = None
    swapping: bool = False
    deaths: int = 0
    spells: int = 0


class Effect(Struct):
    """What a move would do to one creature or hero."""

    change: int
    health: int
    poisoned: bool
    attack: int | UnsetType = UNSET
    frozen: bool | UnsetType = UNSET
    fate: Literal["bounced", "stolen", "transformed"] | UnsetType = UNSET
    chance: bool | UnsetType = UNSET
    """The rest is what happens before a roll, after which more may."""


Targets = dict[str, dict[str, Effect]]
"""By legal target, and then by the id of everyone whom the move would touch."""


class Option(Struct):
    hindrance: Hindrance | None
    reserve: int
    outcome: dict[str, Effect] | UnsetType = UNSET
    """If it takes no target, and would touch anyone."""


class CardOption(Option, kw_only=True):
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


class Draft(Struct):
    of: int
    picks: list[Face]
    offer: list[Face]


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
    format: Format = "classic"
    phase: Phase = "play"
    opponent: str | None = None
    tournament: str | None = None
    draft: Draft | UnsetType = UNSET
    """The viewer's own, while the phase is `draft`."""


class Hall(Struct):
    match: None
    players: tuple[()]
    rating: int
    ratings: dict[Format, int]
    format: Format | None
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
    fault: FaultCode | UnsetType = UNSET
    card: str | UnsetType = UNSET


class Step(Struct):
    events: list[_AnyEvent]
    state: Match


class Replay(Struct):
    """The answer to GET /duel/MATCH/replay.json."""

    version: int
    steps: list[Step]


class Hunt(Struct):
    """The kills that earn a card. Its texts are in the caller's language."""

    monster: str
    places: list[str]
    """The games and campaigns that have it."""
    kills: int
    needed: int


class ListedCard(Card, kw_only=True):
    """An entry in the answer to GET /api/v1/cards. Its `id` is its slug."""

    owned: bool
    hunt: Hunt | None
    prize_of: str | None
    """The name of the ladder opponent whose first defeat earns it."""


class DeckFault(Struct):
    code: FaultCode
    card: str
    name: str
    """The card's name, if it is published or retired."""


class Deck(Struct):
    """An entry in the answer to GET /api/v1/decks."""

    id: str
    name: str
    description: str
    cards: list[str]
    ready: bool
    faults: list[DeckFault]
    code: str | None
    """To share it by. Null if it is empty, or has more than 30 cards."""


class Opponent(Struct):
    """An entry in the answer to GET /api/v1/ladder."""

    slug: str
    name: str
    description: str
    picture: str
    level: Level
    prize: str
    state: Literal["beaten", "next", "locked"]


PROTOCOL = Protocol(
    COMMANDS,
    (GameState, HallState, Events, GameStarted, GameEnded, Error),
    documents=(Replay, ListedCard, Deck, Opponent),
)
