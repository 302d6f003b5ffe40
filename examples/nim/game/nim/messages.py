"""The shapes of Nim's frames, for the JSON Schema."""

from typing import Literal

from msgspec import Struct

from game.nim.rules import COMMANDS
from game.rooms import messages
from game.rooms.messages import ErrorFrame, Event, Frame, Protocol, StateFrame

Code = Literal[messages.Code, "heap_full", "no_such_heap", "not_your_turn", "too_few_sticks"]


class Heap(Struct):
    heap: str
    sticks: int
    turn: int
    you: int | None
    players: list[str]


class Won(Event, tag="won"):
    name: str


class GameState(StateFrame, tag="game_state"):
    state: Heap


class Events(Frame, tag="events"):
    seq: int
    events: list[Won]


class Error(ErrorFrame, tag="error"):
    code: Code


PROTOCOL = Protocol(COMMANDS, (GameState, Events, Error))
