"""What a room has to say, held until it is committed and a broadcast is due."""

from collections.abc import Callable, Collection
from typing import TypedDict

from game.core.contract import CommandId, Json, Refusal
from game.rooms import frames
from game.rooms.chat import Chat, Ear

# A frame, a code to close with, or the id of a room to go on to.
Payload = bytes | int | str
# A socket's id and what it gets. True marks a state.
Direct = tuple[str, Payload, bool]
# On a request: None if it is granted, or else a refusal's code, message and details.
Verdict = tuple[str, str, dict[str, int | str]] | None
View = Callable[[str], Json | None]


class Envelope(TypedDict):
    """One broadcast. Its parts are delivered in this order, so nothing overtakes an event."""

    room: str
    public: bytes | None
    private: dict[str, bytes]
    """By socket: a frame with the same `seq` to send in place of the public one."""
    chat: list[tuple[bytes, list[str]]]
    """Each frame with the sockets that are not to hear it."""
    answered: list[tuple[str, bytes]]
    """The commands that `direct` answers: each one's socket, and its id as JSON."""
    verdicts: list[tuple[str, Verdict]]
    direct: list[Direct]
    streams: list[tuple[str, bytes]]
    """Binary frames, each with its socket."""


class Outbox:
    def __init__(self, room_id: str) -> None:
        self._room_id = room_id
        self.seq = 0
        self._events: list[tuple[Json, Collection[str] | None]] = []
        self._restated: set[str] = set()
        self.chat = Chat()
        self.streams: list[tuple[str, bytes]] = []
        self._answered: list[tuple[str, bytes]] = []
        self._verdicts: list[tuple[str, Verdict]] = []
        self._direct: list[tuple[str, str, Payload]] = []

    def __bool__(self) -> bool:
        return bool(
            self._events or self._direct or self.chat.unsent or self.streams or self._verdicts
        )

    @property
    def urgent(self) -> bool:
        """Whether it should not wait for the pause between broadcasts to end."""
        return bool(self.streams or self._verdicts)

    def event(self, data: Json, sockets: Collection[str] | None) -> None:
        self._events.append((data, sockets))

    def frame(self, socket: str, frame: Json) -> None:
        self._direct.append((socket, "frame", frames.encode(frame)))

    def ok(self, socket: str, command_id: CommandId) -> None:
        if command_id is not None:
            self._answered.append((socket, frames.encode(command_id)))
            self._direct.append((socket, "frame", frames.ok(command_id)))

    def error(self, socket: str, refusal: Refusal, command_id: CommandId = None) -> None:
        if command_id is not None:
            self._answered.append((socket, frames.encode(command_id)))
        self._direct.append((socket, "frame", frames.error(refusal, command_id)))

    def verdict(self, socket: str, refusal: Refusal | None) -> None:
        told = (refusal.code, refusal.message, refusal.details) if refusal else None
        self._verdicts.append((socket, told))

    def state(self, socket: str) -> None:
        self._direct.append((socket, "state", "game_state"))

    def restate(self, socket: str, frame_type: str) -> None:
        """A state that nobody asked for. All in one envelope would be alike, so there is one."""
        if socket not in self._restated:
            self._restated.add(socket)
            self._direct.append((socket, "state", frame_type))

    def pong(self, socket: str) -> None:
        self._direct.append((socket, "pong", b""))

    def close(self, socket: str, code: int) -> None:
        self._direct.append((socket, "close", code))

    def redirect(self, socket: str, room_id: str) -> None:
        """In place of closing the socket."""
        self._direct = [it for it in self._direct if it[:2] != (socket, "close")]
        self._direct.append((socket, "close", room_id))

    def seal(self, view: View, ear: Callable[[str], Ear] = lambda _: Ear()) -> Envelope:
        """Empty the outbox. States are taken now, so that they include its events."""
        public, private = self._event_frames()
        chat = [(frames.encode(line.frame), line.unheard_by) for line in self.chat.send()]
        envelope = Envelope(
            room=self._room_id,
            public=public,
            private=private,
            chat=chat,
            answered=self._answered,
            verdicts=self._verdicts,
            direct=self._direct_frames(view, ear),
            streams=self.streams,
        )
        self._events, self._direct, self.streams, self._restated = [], [], [], set()
        self._answered, self._verdicts = [], []
        return envelope

    def _event_frames(self) -> tuple[bytes | None, dict[str, bytes]]:
        if not self._events:
            return None, {}
        self.seq += 1

        def frame_for(socket: str | None) -> bytes:
            events = [data for data, only in self._events if only is None or socket in only]
            return frames.encode({"type": "events", "seq": self.seq, "events": events})

        insiders = {socket for _, only in self._events if only for socket in only}
        return frame_for(None), {socket: frame_for(socket) for socket in insiders}

    def _direct_frames(self, view: View, ear: Callable[[str], Ear]) -> list[Direct]:
        direct: list[Direct] = []
        states: dict[tuple[str, Payload], bytes] = {}
        # Closes go last, or they would cut off answers.
        for socket, kind, payload in sorted(self._direct, key=lambda it: it[1] == "close"):
            if kind == "pong":
                direct.append((socket, frames.encode({"type": "pong", "seq": self.seq}), False))
            elif kind != "state":
                direct.append((socket, payload, False))
            else:
                if (key := (socket, payload)) not in states and (state := view(socket)) is not None:
                    states[key] = self._state_frame(payload, state, ear(socket))
                if key in states:
                    direct.append((socket, states[key], True))
        return direct

    def _state_frame(self, frame_type: Payload, state: Json, ear: Ear) -> bytes:
        frame = {"type": frame_type, "seq": self.seq, "state": state}
        return frames.encode(
            frame | {"chat": self.chat.heard_by(ear), "ignoring": list(ear.ignores.values())}
        )
