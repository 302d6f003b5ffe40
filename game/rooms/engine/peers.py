"""Sessions whose room is in another process.

They get its broadcasts from its group like any others, and send to that process's channel. Those
messages are numbered, and at a gap the session is reset. So no command is repeated or skipped.
"""

import logging
from dataclasses import dataclass
from math import inf
from typing import TYPE_CHECKING, Any

import msgspec

from game.core.contract import Command, Json
from game.rooms import clock, frames, limits
from game.rooms.engine import queue
from game.rooms.games import GameType, registry
from game.rooms.models import Process

if TYPE_CHECKING:
    from game.rooms.engine.room import Room
    from game.rooms.engine.runtime import Runtime

log = logging.getLogger(__name__)


class RemoteRoom:
    """Stands in for a `Room`, for one session."""

    def __init__(self, runtime: "Runtime", owner: Process, game: GameType, room_id: str) -> None:
        self.owner, self.room_id, self.sent = owner, room_id, 0
        self._runtime, self._game, self._found_at = runtime, game, clock.now()

    @property
    def dead(self) -> bool:
        return self._runtime.heartbeat.declared_dead(self.owner.name, self._found_at)

    def ask(self, request: queue.Request) -> None:
        self._runtime.peers.outgoing[session := request.client.session] = self
        self._send("session.ask", session, game=self._game.name, ask=msgspec.to_builtins(request))

    def submit(self, session: str, command: Command, text: str) -> None:
        self._send("session.command", session, text=text)

    def leave(self, session: str, cut_off: bool) -> None:
        del self._runtime.peers.outgoing[session]
        self._send("session.leave", session, cut_off=cut_off)

    def _send(self, kind: str, session: str, **fields: Any) -> None:
        self.sent += 1
        about = {"process": self._runtime.process, "room": self.room_id, "session": session}
        message = {"type": kind, "number": self.sent} | about | fields
        self._runtime.sender.send(self.owner.channel, message)


@dataclass(slots=True)
class _RemoteSession:
    process: str
    room: "Room"
    player: int
    received: int = 1


class Peers:
    def __init__(self, runtime: "Runtime") -> None:
        self._runtime = runtime
        self.outgoing: dict[str, RemoteRoom] = {}
        """By session of this process."""
        self.incoming: dict[str, _RemoteSession] = {}
        """By session of another."""
        self._silent_ticks: dict[str, int] = {}
        self._unreachable_at = -inf

    def lately_unreachable(self) -> bool:
        """Whether a living process's sockets may not have found their way back here yet."""
        return clock.now() - self._unreachable_at < limits.RETURN_SECONDS

    async def listen(self, channel: str) -> None:
        while True:
            message = await self._runtime.layer.receive(channel)
            try:
                self._silent_ticks[message["process"]] = 0
                if message["type"] == "process.alive":
                    self._check_sessions(message["process"], message["sessions"])
                else:
                    self._receive(message)
            except Exception:
                # Such as a newer release's command. The next `process.alive` resets its session.
                log.exception("a message from another process could not be read")
                self._drop(message.get("session", ""))

    def tick(self) -> None:
        """Tell each process how much its sessions have sent, so that a lost last message shows."""
        runtime, living = self._runtime, self._runtime.heartbeat.others
        sessions: dict[str, Json] = {name: {} for name in living}
        for session, room in self.outgoing.items():
            sessions.get(room.owner.name, {})[session] = room.room_id, room.sent
        for name, channel in living.items():
            alive = {"process": runtime.process, "sessions": sessions[name]}
            runtime.sender.send(channel, {"type": "process.alive"} | alive)
        known = {*living, *(it.process for it in self.incoming.values())}
        self._silent_ticks = {name: self._silent_ticks.get(name, 0) + 1 for name in known}
        for name, ticks in self._silent_ticks.items():
            if ticks * limits.BEAT_SECONDS > limits.SILENCE_SECONDS:
                self._check_sessions(name, {})
                if name in living:
                    self._unreachable_at = clock.now()

    def _receive(self, message: Json) -> None:
        session, number = message["session"], message["number"]
        known = self.incoming.get(session)
        if number <= (known.received if known else 0):
            return  # A client of Redis may send twice.
        if not known and number == 1:
            self._ask(message)
        elif not known or number != known.received + 1:
            self._reset(session, message["room"])
        elif message["type"] == "session.leave":
            self._drop(session, message["cut_off"])
        else:
            known.received, room, text = number, known.room, message["text"]
            room.submit(session, frames.reader(room.game.commands).read(text), text)

    def _ask(self, message: Json) -> None:
        request: queue.Request = msgspec.convert(message["ask"], queue.Request)
        if room := self._runtime.open_room(registry[message["game"]], message["room"]):
            client = request.client
            self.incoming[client.session] = _RemoteSession(message["process"], room, client.player)
            room.ask(request, remote=True)
        else:
            self._reset(message["session"], message["room"])

    def _check_sessions(self, process: str, sessions: Json) -> None:
        for session, known in list(self.incoming.items()):
            if known.process == process and session not in sessions:
                self._drop(session)
        for session, (room_id, sent) in sessions.items():
            it = self.incoming.get(session)
            if not it or it.received != sent or self._runtime.rooms.get(room_id) is not it.room:
                self._reset(session, room_id)

    def _reset(self, session: str, room_id: str) -> None:
        self._drop(session)
        self._runtime.sender.reset(room_id, [session])

    def _drop(self, session: str, cut_off: bool = True) -> None:
        if known := self.incoming.pop(session, None):
            known.room.leave(session, cut_off)
