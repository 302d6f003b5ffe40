"""What a room has to say, held until it is committed and a broadcast is due."""

from collections import deque
from collections.abc import Callable, Collection
from typing import Literal, TypedDict

from game.core.contract import CommandId, Json, Refusal
from game.rooms import frames, limits

# A socket's id, then a frame for it, or a code to close it with. True marks a state.
Direct = tuple[str, bytes | int, bool]


class Envelope(TypedDict):
    """One group message. Its parts are delivered in this order, so nothing overtakes an event."""

    type: Literal["room.envelope"]
    room: str
    owner: int
    public: bytes | None
    private: dict[str, bytes]
    """By socket: a frame with the same `seq` to send in place of the public one."""
    chat: list[bytes]
    direct: list[Direct]


class Outbox:
    def __init__(self, room_id: str) -> None:
        self._room_id = room_id
        self.seq = 0
        self._events: list[tuple[Json, Collection[str] | None]] = []
        self._chat: list[Json] = []
        self._chat_kept: deque[Json] = deque(maxlen=limits.CHAT_KEPT)
        self._direct: list[tuple[str, str, CommandId, bytes | int]] = []

    def __bool__(self) -> bool:
        return bool(self._events or self._direct or self._chat)

    def event(self, data: Json, sockets: Collection[str] | None) -> None:
        self._events.append((data, sockets))

    def chat(self, frame: Json) -> None:
        self._chat.append(frame)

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

    def seal(self, owner: int, view: Callable[[str], Json | None]) -> Envelope:
        """Empty the outbox. States are taken now, so that they include its events."""
        public, private = self._event_frames()
        self._chat_kept.extend(self._chat)
        envelope = Envelope(
            type="room.envelope",
            room=self._room_id,
            owner=owner,
            public=public,
            private=private,
            chat=[frames.encode(frame) for frame in self._chat],
            direct=self._direct_frames(view),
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

    def _direct_frames(self, view: Callable[[str], Json | None]) -> list[Direct]:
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
                    frame = {"type": "game_state", "seq": self.seq, "state": state}
                    states[socket] = frames.encode(frame | {"chat": list(self._chat_kept)})
                if socket in states:
                    direct.append((socket, states[socket], True))
        return direct
