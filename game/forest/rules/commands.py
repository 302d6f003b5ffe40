"""The Forest's commands. They state intent, and never a position or a hit."""

from typing import Annotated

from msgspec import Meta

from game.core.contract import Command


class Steer(Command, tag="steer", frozen=True):
    x: float
    y: float
    n: Annotated[int, Meta(ge=0, le=65_535)] = 0
    """The stream echoes it, so that a client knows which of its inputs are in a position."""


class Cast(Command, tag="cast", frozen=True):
    ability: str


class SetCasting(Command, tag="set_casting", frozen=True):
    ability: str
    manual: bool


class Choose(Command, tag="choose", frozen=True):
    active: str
    passive: str


class ReadNote(Command, tag="read_note", frozen=True):
    reading: bool


class Pause(Command, tag="pause", frozen=True):
    pass


class Resume(Command, tag="resume", frozen=True):
    pass


class Start(Command, tag="start", frozen=True):
    pass


class GiveUp(Command, tag="give_up", frozen=True):
    pass


class Leave(Command, tag="leave", frozen=True):
    pass


COMMANDS = (Steer, Cast, SetCasting, Choose, ReadNote, Pause, Resume, Start, GiveUp, Leave)
