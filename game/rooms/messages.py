"""The shapes of what every room sends. Each game's `messages` builds on them.

These types give the JSON Schema, and the tests hold real traffic to it.
"""

from typing import Literal, NamedTuple

import msgspec
from msgspec import UNSET, Struct, UnsetType

from game.core.contract import Command, CommandId
from game.core.events import GameEvent

Code = Literal[
    "bad_message",
    "rate_limited",
    "too_fast",
    "watching",
    "not_here",
    "chat_empty",
    "chat_too_long",
    "muted",
    "no_such_player",
    "yourself",
    "bad_reason",
    "too_many_ignored",
    "too_many_reports",
    "unknown",
    "unavailable",
    "seated_elsewhere",
    "idle",
    "replaced",
    "logged_out",
    "too_many_sockets",
    "too_many_rooms",
    "watchers_full",
    "busy",
    "kicked",
    "banned",
]


class Frame(Struct, tag_field="type"):
    pass


Event = GameEvent


class Ok(Frame, tag="ok"):
    """The command is done, and anything of value is in the database."""

    id: int | float | str


class ErrorFrame(Frame, kw_only=True):
    """A game adds `code`, and the details that its own refusals have."""

    id: CommandId
    message: str
    most: int | UnsetType = UNSET
    seconds: int | UnsetType = UNSET
    reason: str | UnsetType = UNSET
    until: str | UnsetType = UNSET


class ChatMessage(Frame, tag="chat_message"):
    speaker: str = msgspec.field(name="from")
    text: str
    watcher: bool | UnsetType = UNSET


class Announcement(Frame, tag="announcement"):
    """From an admin, to everyone."""

    text: str


class Pong(Frame, tag="pong"):
    seq: int


class StateFrame(Frame):
    """A game adds `state`."""

    seq: int
    chat: list[ChatMessage]
    ignoring: list[str]


FRAMES = Ok, ChatMessage, Announcement, Pong


class Protocol(NamedTuple):
    """What one game's sockets carry, besides what all have in common."""

    commands: tuple[type[Command], ...]
    frames: tuple[type[Frame], ...]
    documents: tuple[type[Struct], ...] = ()
    """What it serves over HTTP."""
