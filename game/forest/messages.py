"""The shapes of the Forest's text frames. `rules.stream` has the binary ones."""

from typing import Literal

from msgspec import Struct

from game.forest.rules.commands import COMMANDS
from game.forest.rules.run import Ending, Phase
from game.rooms import messages
from game.rooms.messages import ErrorFrame, Protocol, StateFrame

Code = Literal[
    messages.Code,
    "party_full",
    "no_such_party",
    "server_busy",
    "run_started",
    "run_over",
    "not_running",
    "not_leader",
    "not_alone",
    "unknown_ability",
    "cooling_down",
    "always_manual",
    "fallen",
    "not_choosing",
    "not_offered",
    "no_note",
]


class Point(Struct):
    x: float
    y: float


class Heroine(Point):
    index: int
    name: str
    health: int
    max_health: int
    away: bool
    left: bool
    missed: list[int]
    counts: bool
    by_lot: list[str]
    actives: list[str]
    passives: dict[str, int]
    manual: list[str]
    combinations: list[str]
    damage: dict[str, int]


class Enemy(Point):
    id: int
    kind: str
    health: int


class Ground(Struct):
    """`blocked` has a bit for each cell, row by row, lowest bit first."""

    columns: int
    rows: int
    blocked: bytes
    trail: list[tuple[int, int]]


class Offer(Struct):
    actives: list[str]
    passives: list[str]


class Run(Struct):
    run: str
    phase: Phase
    paused: bool
    pause_asked: bool
    ending: Ending | None
    level: int
    tick: int
    seconds: float
    score: int
    kills: int
    goal: Point
    ground: Ground
    you: Heroine | None
    party: list[Heroine]
    enemies: list[Enemy]
    offer: Offer | None
    choosing: list[int]
    reading: list[int]
    seconds_to_choose: int | None
    radii: dict[str, float]
    abilities: dict[str, dict[str, float]]
    combinations: dict[str, tuple[str, str]]


class GameState(StateFrame, tag="game_state"):
    state: Run


class Error(ErrorFrame, tag="error"):
    code: Code


PROTOCOL = Protocol(COMMANDS, (GameState, Error))
