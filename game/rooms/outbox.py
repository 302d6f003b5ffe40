"""What a room has to say, held until it is committed and a broadcast is due."""

from collections import deque
from collections.abc import Callable, Collection, Mapping
from typing import Literal, TypedDict

from game.core.contract import CommandId, Json, Refusal
from game.rooms import frames, limits

# A frame, a code to close with, or the id of a room to go on to.
Payload = bytes | int | str
# A socket's id and what it gets. True marks a state.
Direct = tuple[str, Payload, bool]
Ignores = Callable[[str], Mapping[int, str]]
"""Whom a socket's player ignores: names by id."""


class Envelope(TypedDict):
    """One group message. Its parts are delivered in this order, so nothing overtakes an event."""

    type: Literal["room.envelope"]
    room: str
    owner: int
    public: bytes | None
    private: dict[str, bytes]
    """By socket: a frame with the same `seq` to send in place of the public one."""
    chat: list[tuple[bytes, list[str]]]
    """Each frame with the sockets that are not to hear it."""
    direct: list[Direct]


class Outbox:
    def __init__(self, room_id: str) -> None:
        self._room_id = room_id
        self.seq = 0
        self._events: list[tuple[Json, Collection[str] | None]] = []
        self._chat: list[tuple[Json, int, list[str]]] = []
        self.chat_kept: deque[tuple[Json, int]] = deque(maxlen=limits.CHAT_KEPT)
        """The last frames that went out, each with its speaker's id."""
        self._direct: list[tuple[str, str, CommandId, Payload]] = []

    def __bool__(self) -> bool:
        return bool(self._events or self._direct or self._chat)

    def event(self, data: Json, sockets: Collection[str] | None) -> None:
        self._events.append((data, sockets))

    def chat(self, frame: Json, speaker: int, unheard_by: list[str]) -> None:
        self._chat.append((frame, speaker, unheard_by))

    def ok(self, socket: str, command_id: CommandId) -> None:
        if command_id is not None:
            self._direct.append((socket, "ok", command_id, frames.ok(command_id)))

    def error(self, socket: str, refusal: Refusal, command_id: CommandId = None) -> None:
        self._direct.append((socket, "error", command_id, frames.error(refusal, command_id)))

    def state(self, socket: str) -> None:
        self._direct.append((socket, "state", None, b""))

    def pong(self, socket: str) -> None:
        self._direct.append((socket, "pong", None, b""))

    def close(self, socket: str, code: int) -> None:
        self._direct.append((socket, "close", None, code))

    def redirect(self, socket: str, room_id: str) -> None:
        """In place of closing the socket."""
        self._direct = [it for it in self._direct if it[:2] != (socket, "close")]
        self._direct.append((socket, "close", None, room_id))

    def doubt(self, refusal: Refusal) -> None:
        """After a fault: take back all that was not said, and promise nothing."""
        self._events.clear()
        said, self._direct = self._direct, []
        for entry in said:
            socket, kind, command_id, payload = entry
            if kind == "ok":
                self.error(socket, refusal, command_id)
            elif payload == frames.LEFT:
                self.close(socket, frames.TRY_AGAIN)  # It may not have left after all.
            else:
                self._direct.append(entry)

    def seal(
        self, owner: int, view: Callable[[str], Json | None], ignores: Ignores = lambda _: {}
    ) -> Envelope:
        """Empty the outbox. States are taken now, so that they include its events."""
        public, private = self._event_frames()
        self.chat_kept.extend((frame, speaker) for frame, speaker, _ in self._chat)
        envelope = Envelope(
            type="room.envelope",
            room=self._room_id,
            owner=owner,
            public=public,
            private=private,
            chat=[(frames.encode(frame), unheard_by) for frame, _, unheard_by in self._chat],
            direct=self._direct_frames(view, ignores),
        )
        self._events, self._chat, self._direct = [], [], []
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

    def _direct_frames(self, view: Callable[[str], Json | None], ignores: Ignores) -> list[Direct]:
        direct: list[Direct] = []
        states: dict[str, bytes] = {}
        # Closes go last, or they would cut off answers.
        for socket, kind, _, payload in sorted(self._direct, key=lambda it: it[1] == "close"):
            if kind == "pong":
                direct.append((socket, frames.encode({"type": "pong", "seq": self.seq}), False))
            elif kind != "state":
                direct.append((socket, payload, False))
            else:
                if socket not in states and (state := view(socket)) is not None:
                    states[socket] = self._state_frame(state, ignores(socket))
                if socket in states:
                    direct.append((socket, states[socket], True))
        return direct

    def _state_frame(self, state: Json, ignored: Mapping[int, str]) -> bytes:
        chat = [frame for frame, speaker in self.chat_kept if speaker not in ignored]
        frame = {"type": "game_state", "seq": self.seq, "state": state}
        return frames.encode(frame | {"chat": chat, "ignoring": list(ignored.values())})
