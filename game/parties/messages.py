"""What the party socket carries. docs/parties.md gives the meanings."""

from typing import Annotated, Literal

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from game.core.contract import Command
from game.rooms.frames import AboutPlayer
from game.rooms.messages import ErrorFrame, Frame, Ok, Protocol


class MakeParty(Command, tag="make_party", frozen=True):
    pass


class JoinParty(Command, tag="join_party", frozen=True):
    key: Annotated[str, Meta(pattern=r"\A[0-9a-z]{1,40}\Z")]


class LeaveParty(Command, tag="leave_party", frozen=True):
    pass


class RenewLink(Command, tag="renew_link", frozen=True):
    pass


class Invite(AboutPlayer, tag="invite", frozen=True):
    pass


class AnswerInvitation(AboutPlayer, tag="answer_invitation", frozen=True):
    accept: bool


class Remove(AboutPlayer, tag="remove", frozen=True):
    pass


class HandOver(AboutPlayer, tag="hand_over", frozen=True):
    pass


class CallParty(Command, tag="call", frozen=True):
    address: str


class AnswerCall(Command, tag="answer_call", frozen=True):
    accept: bool


class Befriend(AboutPlayer, tag="befriend", frozen=True):
    pass


class Unfriend(AboutPlayer, tag="unfriend", frozen=True):
    pass


class Whisper(AboutPlayer, tag="whisper", frozen=True):
    text: str


COMMANDS = (
    *(MakeParty, JoinParty, LeaveParty, RenewLink, Invite, AnswerInvitation, Remove, HandOver),
    *(CallParty, AnswerCall, Befriend, Unfriend, Whisper),
)


class Place(Struct):
    game: str
    name: str
    address: str | None
    watch: bool = False


class Person(Struct):
    name: str
    portrait: str
    bot: bool
    online: bool
    place: Place | None
    with_you: bool


class Call(Struct):
    place: Place
    seconds: int
    there: bool


class Party(Struct):
    id: str
    link: str
    leader: str
    members: list[Person]
    call: Call | None
    destinations: list[Place]


class Requests(Struct):
    received: list[str]
    sent: list[str]


class Summons(Struct):
    address: str
    busy: bool


class State(Struct):
    you: str
    party: Party | None
    friends: list[Person]
    invitations: Requests
    friend_requests: Requests
    ignoring: list[str]
    summons: Summons | UnsetType = UNSET


LineKind = Literal[
    "party", "whisper", "joined", "left", "removed", "leads", "called", "not_coming", "befriended"
]


class Line(Struct):
    id: int
    kind: LineKind
    speaker: str = msgspec.field(name="from")
    text: str
    at: str
    to: str | UnsetType = UNSET


class PartyState(Frame, tag="party_state"):
    state: State


class History(Frame, tag="history"):
    """Replaces all earlier lines."""

    lines: list[Line]


class NewLine(Frame, tag="line"):
    line: Line


class News(Frame, tag="news"):
    """The games that have something to show the player."""

    games: list[str]


class Pong(Frame, tag="pong"):
    pass


Code = Literal[
    "bad_message",
    "rate_limited",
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
    "logged_out",
    "too_many_sockets",
    "kicked",
    "banned",
    "no_party",
    "no_such_party",
    "party_full",
    "not_leader",
    "not_a_member",
    "already_a_member",
    "no_invitation",
    "no_such_place",
    "no_call",
    "not_a_friend",
    "too_many_friends",
    "too_many_requests",
    "asked_already",
    "you_ignore",
]


class Error(ErrorFrame, tag="error", kw_only=True):
    code: Code


PROTOCOL = Protocol(COMMANDS, (PartyState, History, NewLine, News, Pong, Ok, Error))
