"""The frames that all games share: reading commands, and writing replies."""

import json
import operator
import re
from collections.abc import Iterable
from functools import cache, reduce
from itertools import accumulate
from typing import Any

import msgspec

from game.core.contract import Command, CommandId, Refusal
from game.rooms import limits

# Close codes. A client should reconnect by itself only after TRY_AGAIN.
TRY_AGAIN, LEFT, REPLACED, LOGGED_OUT, REFUSED, FLOODED, BARRED = range(4000, 4007)

UNKNOWN = Refusal("unknown", "The room was reloaded. The next state shows what happened.")
UNAVAILABLE = Refusal("unavailable", "The room cannot be reached now. Try again.")
NOT_HERE = Refusal("not_here", "This socket is no longer in the room.")
RATE_LIMITED = Refusal("rate_limited", "Too many frames. Slow down.")
MAYBE_UNSAVED = Refusal("unknown", "This may not have been saved. Try again.")

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"?')
_encoder = msgspec.json.Encoder()


class DebugState(Command, tag="debug_state", frozen=True):
    pass


class Ping(Command, tag="ping", frozen=True):
    pass


class Chat(Command, tag="chat_message", frozen=True):
    text: str


class AboutPlayer(Command, kw_only=True, frozen=True):
    name: str


class Ignore(AboutPlayer, tag="ignore", frozen=True):
    pass


class Unignore(AboutPlayer, tag="unignore", frozen=True):
    pass


class Report(AboutPlayer, tag="report", frozen=True):
    reason: str


COMMANDS = DebugState, Ping, Chat, Ignore, Unignore, Report
"""What every room takes, besides its game's own."""


class BadFrame(Refusal):
    def __init__(self, message: str, command_id: CommandId = None) -> None:
        super().__init__("bad_message", message)
        self.command_id = command_id


class Reader:
    def __init__(self, commands: Iterable[type[Command]]) -> None:
        union: Any = reduce(operator.or_, [*commands, *COMMANDS])
        self._decoder: msgspec.json.Decoder[Command] = msgspec.json.Decoder(union)

    def read(self, text: str | None) -> Command:
        if text is None:
            raise BadFrame("Frames are text, not binary.")
        data = text.encode()
        if len(data) > limits.FRAME_BYTES:
            raise BadFrame(f"A frame is at most {limits.FRAME_BYTES} bytes.", id_in(text))
        if _too_deep(text):
            raise BadFrame(f"A frame nests at most {limits.FRAME_DEPTH} deep.", id_in(text))
        try:
            return self._decoder.decode(data)
        except msgspec.DecodeError as error:
            raise BadFrame(str(error), id_in(text)) from None


@cache
def reader(commands: tuple[type[Command], ...]) -> Reader:
    return Reader(commands)


def _too_deep(text: str) -> bool:
    """The decoder's own limit is the interpreter's, which differs between Pythons."""
    if text.count("[") + text.count("{") <= limits.FRAME_DEPTH:
        return False
    steps = ((mark in "[{") - (mark in "]}") for mark in _STRING.sub("", text))
    return max(accumulate(steps), default=0) > limits.FRAME_DEPTH


def id_in(text: str | None) -> CommandId:
    """The id of a frame that is refused unread, if it has one that is fit to echo."""
    try:
        # The laxer parser: it reads on past half an emoji.
        found: CommandId = json.loads(text or "").get("id")
        fits = type(found) in (int, float, str) and len(encode(found)) <= limits.FRAME_BYTES
    except (ValueError, AttributeError, RecursionError):
        return None
    return found if fits else None


def chat_text(typed: str) -> str:
    text = _CONTROL.sub(" ", typed).strip()
    if not text:
        raise Refusal("chat_empty", "There is nothing to say.")
    if len(text) > (most := limits.CHAT_CHARACTERS):
        raise Refusal("chat_too_long", f"Chat is at most {most} characters.", most=most)
    return text


def encode(frame: Any) -> bytes:
    return _encoder.encode(frame)


def ok(command_id: CommandId) -> bytes:
    return encode({"type": "ok", "id": command_id})


def error(refusal: Refusal, command_id: CommandId | msgspec.Raw = None) -> bytes:
    frame = {"type": "error", "id": command_id, "code": refusal.code, "message": refusal.message}
    return encode(frame | refusal.details)
