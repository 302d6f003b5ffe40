"""The rooms and sessions of this process."""

import asyncio
import logging
import os
import secrets
import socket
from collections import Counter
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from channels.layers import get_channel_layer
from django.conf import settings
from django.db import transaction

from accounts.logins import Login
from game.core.contract import Refusal
from game.rooms import clock, frames, limits, metrics
from game.rooms.engine import queue
from game.rooms.engine.peers import Peers, RemoteRoom
from game.rooms.engine.poll import Poll
from game.rooms.engine.room import Room
from game.rooms.engine.stalls import StallDetector
from game.rooms.engine.tasks import Sender, Tasks
from game.rooms.engine.workers import Workers
from game.rooms.games import GameType
from game.rooms.social.moderation import Standings
from game.rooms.storage import ownership
from game.rooms.storage.database import UNAVAILABLE, Database
from game.rooms.storage.heartbeat import Heartbeat

if TYPE_CHECKING:
    from game.rooms.sockets.session import Session

log = logging.getLogger(__name__)
_FORGET_FAULTS_SECONDS = 30


class _Backoff(NamedTuple):
    faults: int
    until: float


class OtherSocket(Protocol):
    """One that is in no room. The poll still closes it at a ban, a kick or a login's end."""

    login: Login

    def hang_up(self, code: int, why: Refusal | None = None) -> None: ...


class Runtime:
    current: "Runtime | None" = None
    """The one that is serving in this process."""

    def __init__(self, layer: Any = None) -> None:
        # Containers reuse both the host's name and the pid.
        self.process = f"{socket.gethostname()}:{os.getpid()}:{secrets.token_hex(4)}"[-100:]
        self.alone = not settings.REDIS_URL
        self.stopping = False
        self.rooms: dict[str, Room] = {}
        self.sessions: set[Session] = set()
        self.other_sockets: set[OtherSocket] = set()
        self.layer: Any = layer or get_channel_layer()
        self.sender = Sender(self.layer)
        self.database = Database()
        self.heartbeat = Heartbeat(self.process, self.database, self.alone)
        self.standings, self.workers = Standings(), Workers()
        self.stalls = StallDetector(self._on_stall)
        self.peers, self.poll = Peers(self), Poll(self)
        self._sessions_of: Counter[int] = Counter()
        self._backoffs: dict[str, _Backoff] = {}
        self._room_tasks, self.background = Tasks(), Tasks()

    async def start(self) -> None:
        channel = "" if self.alone else await self.layer.new_channel()
        if channel:  # Before the heartbeat tells others where to send.
            self.background.start(self.peers.listen(channel))
        await self.heartbeat.start(channel)
        self.background.start(self.heartbeat.run())
        self.background.start(self.stalls.run())
        await self.poll.start()
        poll = self.poll
        for work in poll.run(), poll.run_chores(), poll.run_duties(), self._tick_forever():
            self.background.start(work)
        log.info("process %s serves", self.process)
        Runtime.current = self

    async def stop(self) -> None:
        """Save every room and let go of it. Seats are kept for whoever loads it next."""
        Runtime.current, self.stopping = None, True
        for room in self.rooms.values():
            room.queue.put(queue.Stop())
        await self._room_tasks.end(patience=limits.DATABASE_SECONDS)
        for session in list(self.sessions):
            session.close(frames.TRY_AGAIN, frames.UNAVAILABLE, cut_off=True)
        for other in list(self.other_sockets):
            other.hang_up(frames.TRY_AGAIN, frames.UNAVAILABLE)
        await self.background.end()
        await self.sender.end(patience=limits.HICCUP_SECONDS)
        try:
            await self.heartbeat.stop()
        except Exception as error:
            log.warning("could not sign off: %r", error)
        self.workers.close()
        await self.database.close()

    @property
    def database_up(self) -> bool:
        """It waits for nothing, and any thread may ask."""
        return self.poll.succeeds and self.heartbeat.has_lease and not self.database.write_failed

    def add_session(self, session: "Session") -> None:
        if self._sessions_of[session.player] >= (most := limits.SOCKETS_PER_PLAYER):
            raise Refusal("too_many_sockets", f"A player may have {most} sockets open.")
        self.sessions.add(session)
        self._sessions_of[session.player] += 1

    def remove_session(self, session: "Session") -> None:
        if session in self.sessions:
            self.sessions.remove(session)
            self._sessions_of[session.player] -= 1
            if not self._sessions_of[session.player]:
                del self._sessions_of[session.player]

    async def find_room(self, game: GameType, room_id: str) -> Room | RemoteRoom:
        """A room with no living owner becomes ours."""
        if not (self.alone or room_id in self.rooms):
            find = partial(ownership.other_owner, room_id, self.process)
            if (owner := await self.database.read(find)) and not self.stopping:
                return RemoteRoom(self, owner, game, room_id)
        if room := self.open_room(game, room_id):
            return room
        raise Refusal(frames.UNAVAILABLE.code, frames.UNAVAILABLE.message)

    def open_room(self, game: GameType, room_id: str) -> Room | None:
        """Load it if need be. None while it backs off after a fault, or this process stops."""
        if room_id not in self.rooms and not self.stopping:
            backoff = self._backoffs.get(room_id)
            if backoff is None or clock.now() >= backoff.until:
                room = self.rooms[room_id] = Room(game, room_id, self)
                self._room_tasks.start(self._run(room))
        return self.rooms.get(room_id)

    async def _run(self, room: Room) -> None:
        try:
            await room.run()
        except ownership.NotOwner:
            log.info("room %s is another process's", room.id)
        except Exception as error:
            log.exception("room %s had a fault, and is reloaded", room.id)
            self._back_off(room.id, broken=not (room.loaded or isinstance(error, UNAVAILABLE)))
        finally:
            del self.rooms[room.id]
            self.sender.reset(room.id, room.sessions)

    def _back_off(self, room_id: str, broken: bool) -> None:
        """One that cannot be loaded needs an operator. It keeps its seats, and is seldom tried."""
        metrics.FAULTS.inc()
        now, pauses = clock.now(), limits.RELOAD_PAUSES
        lately = now - _FORGET_FAULTS_SECONDS
        self._backoffs = {key: it for key, it in self._backoffs.items() if it.until > lately}
        faults = self._backoffs[room_id].faults if room_id in self._backoffs else 0
        pause = pauses[min(faults, len(pauses) - 1)]
        if broken and faults >= len(pauses):
            pause = min(pause * faults, limits.BROKEN_ROOM_SECONDS)
        self._backoffs[room_id] = _Backoff(faults + 1, now + pause)

    def _on_stall(self, began_at: float) -> None:
        for room in self.rooms.values():
            room.stall(began_at)

    async def _tick_forever(self) -> None:
        while True:
            await asyncio.sleep(limits.BEAT_SECONDS)
            for room in list(self.rooms.values()):
                await room.send_heartbeat()
            for session in list(self.sessions):
                session.tick()
            self.peers.tick()


def poll_on_commit(**signal: Any) -> None:
    """Have this process see a change as soon as it commits. Others wait for their next poll."""
    if runtime := Runtime.current:
        transaction.on_commit(runtime.poll.soon)


def chores_soon() -> None:
    if runtime := Runtime.current:
        runtime.poll.chores_soon()
