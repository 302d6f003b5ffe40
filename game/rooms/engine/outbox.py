"""What a room has to say, held until it is committed and a broadcast is due."""

from collections.abc import Callable, Collection
from typing import Any, Literal, TypedDict

from game.core.contract import CommandId, Json, Refusal
from game.core.events import GameEvent
from game.rooms import frames
from game.rooms.social.chat import Chat, Listener


class Broadcast(TypedDict):
    """The message to a room's group. Each session sends on its share, in this order."""

    type: Literal["room.broadcast"]
    room: str
    owner: int
    number: int
    """Rises by one with each broadcast of this owner."""
    public: bytes | None
    """The `events` frame."""
    private: dict[str, bytes]
    """By session: a frame with the same `seq` to send in place of the public one."""
    chat: list[tuple[bytes, list[str]]]
    """Each frame with the sessions that are not to get it."""
    direct: dict[str, list[tuple[str, Any]]]
    """By session: a `verdict`, each `answer`, `frame` and `stream`, then a `close` or `move`."""


def group_of(room_id: str) -> str:
    return f"room.{room_id}"


class Outbox:
    def __init__(self, room_id: str) -> None:
        self._room_id = room_id
        self.owner = self.seq = self.number = 0
        self.chat = Chat()
        self.urgent = False
        """Whether it should not wait for the pause between broadcasts to end."""
        self._events: list[tuple[GameEvent | Json, Collection[str] | None]] = []
        self._after_states: list[tuple[GameEvent | Json, Collection[str] | None]] = []
        self._restated: set[str] = set()
        self._direct: list[tuple[str, str, Any]] = []
        self._last: dict[str, tuple[str, Any]] = {}

    def __bool__(self) -> bool:
        return bool(self._events or self._direct or self.chat.unsent or self._last)

    def event(self, data: GameEvent | Json, sessions: Collection[str] | None) -> None:
        self._events.append((data, sessions))

    def event_after_state(self, data: GameEvent | Json, sessions: Collection[str] | None) -> None:
        """A broadcast has its events before its states, so this may wait for the next."""
        waits = self._restated if sessions is None else self._restated.intersection(sessions)
        (self._after_states if waits else self._events).append((data, sessions))

    def frame(self, session: str, frame: object) -> None:
        self._direct.append((session, "frame", frames.encode(frame)))

    def stream(self, session: str, frame: bytes) -> None:
        self._direct.append((session, "stream", frame))
        self.urgent = True

    def ok(self, session: str, command_id: CommandId) -> None:
        if command_id is not None:
            answer = frames.encode(command_id), frames.ok(command_id)
            self._direct.append((session, "answer", answer))

    def error(self, session: str, refusal: Refusal, command_id: CommandId = None) -> None:
        frame = frames.error(refusal, command_id)
        if command_id is None:
            self._direct.append((session, "frame", frame))
        else:
            self._direct.append((session, "answer", (frames.encode(command_id), frame)))

    def verdict(self, session: str, refusal: Refusal | None) -> None:
        """The answer to a join or a release."""
        told = refusal and (refusal.code, refusal.message, refusal.details)
        self._direct.insert(0, (session, "verdict", told))
        self.urgent = True

    def state(self, session: str, frame_type: str = "game_state") -> None:
        self._direct.append((session, "state", frame_type))

    def restate(self, session: str, frame_type: str) -> None:
        """A state that nobody asked for. All in one broadcast would be alike, so there is one."""
        if session not in self._restated:
            self._restated.add(session)
            self.state(session, frame_type)

    def pong(self, session: str) -> None:
        self._direct.append((session, "pong", None))

    def close(self, session: str, code: int) -> None:
        self._last[session] = "close", code

    def redirect(self, session: str, room_id: str) -> None:
        """In place of closing the socket."""
        self._last[session] = "move", room_id

    def heartbeat(self) -> Broadcast:
        """An empty broadcast, by whose number a session notices that it missed the one before."""
        self.number += 1
        return {
            "type": "room.broadcast",
            "room": self._room_id,
            "owner": self.owner,
            "number": self.number,
            "public": None,
            "private": {},
            "chat": [],
            "direct": {},
        }

    def seal(
        self, view: Callable[[str], Json | None], listener: Callable[[str], Listener]
    ) -> Broadcast:
        """Empty the outbox. States are taken now, so that they include its events."""
        message = self.heartbeat()
        if self._events:
            self.seq += 1
            insiders = {session for _, only in self._events if only for session in only}
            message["public"] = self._events_for(None)
            message["private"] = {session: self._events_for(session) for session in insiders}
        message["chat"] = [(frames.encode(it.frame), it.unheard_by) for it in self.chat.send()]
        direct, states = message["direct"], {}
        for session, kind, value in self._direct:
            if kind == "pong":
                kind, value = "frame", frames.encode({"type": "pong", "seq": self.seq})
            elif kind == "state":
                if (session, value) not in states:
                    if (state := view(session)) is None:
                        continue
                    states[session, value] = self._state_frame(value, state, listener(session))
                kind, value = "frame", states[session, value]
            direct.setdefault(session, []).append((kind, value))
        for session, part in self._last.items():
            direct.setdefault(session, []).append(part)
        self._events, self._after_states = self._after_states, []
        self._direct, self._last, self._restated = [], {}, set()
        self.urgent = False
        return message

    def _events_for(self, session: str | None) -> bytes:
        events = [data for data, only in self._events if only is None or session in only]
        return frames.encode({"type": "events", "seq": self.seq, "events": events})

    def _state_frame(self, frame_type: str, state: Json, listener: Listener) -> bytes:
        chat = {"chat": self.chat.heard_by(listener), "ignoring": list(listener.ignores.values())}
        return frames.encode({"type": frame_type, "seq": self.seq, "state": state} | chat)
