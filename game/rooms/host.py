"""The rooms that run in this process: opening them, bringing them mail, and seeing them end."""

import logging
from collections.abc import Callable
from typing import NamedTuple

from game.core.contract import Command
from game.rooms import clock, frames, limits, mail, metrics, records
from game.rooms.database import AWAY
from game.rooms.games import GameType
from game.rooms.outbox import Outbox
from game.rooms.room import Room, Services
from game.rooms.tasks import Tasks

log = logging.getLogger(__name__)
_FORGIVEN_SECONDS = 30


class _Setback(NamedTuple):
    faults: int
    rests_until: float


class Host:
    def __init__(self, services: Services, part: Callable[[str], None]) -> None:
        """`part` tells all who are in a room, or asking for it, that it does not run here now."""
        self.rooms: dict[str, Room] = {}
        self.stopping = False
        self._services, self._part = services, part
        self._setbacks: dict[str, _Setback] = {}
        self.tasks = Tasks()
        """Those that a stop waits for."""

    async def stop(self) -> None:
        """Save every room and let go of it. Seats are kept for whoever loads it next."""
        self.stopping = True
        for room in self.rooms.values():
            room.mailbox.put(mail.Stop())
        await self.tasks.end(patience=limits.DATABASE_SECONDS)

    def open(self, game: GameType, room_id: str) -> Room | None:
        """The room, loading it if need be. None while it rests after a fault, or we stop."""
        if room_id not in self.rooms and not self.stopping:
            setback = self._setbacks.get(room_id)
            if setback is None or clock.now() >= setback.rests_until:
                room = self.rooms[room_id] = Room(game, room_id, self._services)
                self.tasks.start(self._run(room))
        return self.rooms.get(room_id)

    def ask(self, game: GameType, room_id: str, request: mail.Request) -> None:
        if room := self.open(game, room_id):
            room.mailbox.put(request)
        else:
            self._part(room_id)

    def tell(self, room_id: str, item: mail.Mail) -> None:
        """Mail that only a loaded room cares for."""
        if room := self.rooms.get(room_id):
            room.mailbox.put(item)

    def order(self, room_id: str, socket: str, command: Command) -> None:
        if not (room := self.rooms.get(room_id)):
            return  # Its sockets have been told.
        if len(room.mailbox.waiting) < limits.QUEUED_COMMANDS:
            room.mailbox.put_order(mail.Order(socket, command, clock.now()))
            return
        metrics.OVERFLOWS.inc()
        (outbox := Outbox(room_id)).error(socket, frames.UNAVAILABLE, command.id)
        self._services.publish(outbox.seal(lambda _: None))

    async def _run(self, room: Room) -> None:
        try:
            await room.run()
        except records.Ousted:
            log.info("room %s is another process's", room.id)
        except Exception as error:
            log.exception("room %s had a fault, and is reloaded", room.id)
            self._rest(room.id, broken=not (room.loaded or isinstance(error, AWAY)))
        finally:
            del self.rooms[room.id]
            self._part(room.id)

    def _rest(self, room_id: str, broken: bool) -> None:
        """One that cannot be loaded needs an operator. It keeps its seats, and is seldom tried."""
        metrics.FAULTS.inc()
        now, pauses = clock.now(), limits.RELOAD_PAUSES
        lately = now - _FORGIVEN_SECONDS
        self._setbacks = {key: it for key, it in self._setbacks.items() if it.rests_until > lately}
        faults = self._setbacks[room_id].faults if room_id in self._setbacks else 0
        pause = pauses[min(faults, len(pauses) - 1)]
        if broken and faults >= len(pauses):
            pause = min(pause * faults, limits.BROKEN_ROOM_SECONDS)
        self._setbacks[room_id] = _Setback(faults + 1, now + pause)
