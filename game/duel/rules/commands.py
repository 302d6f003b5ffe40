"""The commands of a match and of the hall."""

from typing import Annotated, Literal

from msgspec import Meta

from game.core.contract import Command

Level = Literal["easy", "hard"]


class PlayCard(Command, tag="play_card", frozen=True):
    card: str
    target: str | None = None
    position: Annotated[int, Meta(ge=0)] | None = None
    """For a creature: how many stand to its left. By default all of them."""
    reserve: bool = False
    """Whether the reserve may pay what the mana cannot."""


class Attack(Command, tag="attack", frozen=True):
    attacker: str
    target: str


class AutoAttack(Command, tag="auto_attack", frozen=True):
    pass


class DrawCard(Command, tag="draw_card", frozen=True):
    reserve: bool = False


class EndTurn(Command, tag="end_turn", frozen=True):
    pass


class Concede(Command, tag="concede", frozen=True):
    pass


class Rematch(Command, tag="rematch", frozen=True):
    pass


class JoinQueue(Command, tag="join_queue", frozen=True):
    pass


class LeaveQueue(Command, tag="leave_queue", frozen=True):
    pass


class Challenge(Command, tag="challenge", frozen=True):
    code: Annotated[str, Meta(pattern=r"\A[-a-zA-Z0-9_]{4,40}\Z")]


class PlayComputer(Command, tag="play_computer", frozen=True):
    level: Level = "easy"


class SetName(Command, tag="set_name", frozen=True):
    name: str


Move = PlayCard | Attack | DrawCard | EndTurn
COMMANDS = (
    *(PlayCard, Attack, AutoAttack, DrawCard, EndTurn, Concede, Rematch),
    *(JoinQueue, LeaveQueue, Challenge, PlayComputer, SetName),
)
