"""A process's sockets and rooms, and the one poll that tells them of the world outside."""

import asyncio
import logging
import os
import secrets
import socket
from collections import Counter, deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from django.conf import settings
from django.db import transaction

from accounts.logins import Login, lapsed
from accounts.models import Announcement
from game.core.contract import Refusal
from game.rooms import clock, frames, inbox, limits, mail, metrics, records
from game.rooms.database import AWAY
from game.rooms.exchange import Exchange
from game.rooms.games import registry
from game.rooms.tasks import Tasks
from game.rooms.warden import refusal_for
from game.rooms.wire import Wire

log = logging.getLogger(__name__)

chores: list[Callable[[], object]] = []
"""Housekeeping that every process runs in a transaction, now and then.

Rooms cannot commit meanwhile, so each does one small batch, and returns true if more is left.
"""


class Hub:
    current: "Hub | None" = None
    """The hub that is serving in this process."""

    def __init__(self) -> None:
        # Containers reuse both the host's name and the pid.
        self.process = f"{socket.gethostname()}:{os.getpid()}:{secrets.token_hex(4)}"[-100:]
        self.exchange = Exchange(self.process, alone=not settings.REDIS_URL)
        self.host = self.exchange.host
        self.database = self.exchange.services.database
        self.standings = self.exchange.services.standings
        self._sockets: dict[Wire, Login] = {}
        self._sockets_of: Counter[int] = Counter()
        self._revisions: dict[str, int] = {}
        self._announced = 0
        self._polled_at = 0.0
        self._database_away = False
        self._nudged, self._chores_wanted = asyncio.Event(), asyncio.Event()
        self._tasks = Tasks()

    async def start(self) -> None:
        self._loop = asyncio.get_running_loop()
        await self.exchange.start()
        self._revisions = await self.database.read(_content_revisions)
        self._announced = await self.database.read(_last_announcement)
        await self.poll()  # Seats that outlived a restart get their grace now, and are then freed.
        self._tasks.start(self._poll_forever())
        self._tasks.start(self._keep_house())
        log.info("process %s serves", self.process)
        Hub.current = self

    async def stop(self) -> None:
        """Save every room and hand it over. The sockets are closed, to come back elsewhere."""
        Hub.current = None
        await self._tasks.end()
        await self.exchange.stop()
        for wire in list(self._sockets):
            wire.close(frames.TRY_AGAIN)

    def troubles(self) -> list[str]:
        """What this process cannot reach. It waits for nothing, and any thread may ask."""
        overdue = clock.now() - self._polled_at > limits.POLL_SECONDS + limits.LEASE_SECONDS
        found = []
        failing = self._database_away or self.database.write_failed
        if failing or overdue or not self.exchange.services.pulse.sure:
            found.append("database")
        if self.exchange.post and not self.exchange.post.works:
            found.append("redis")
        return found

    def add_socket(self, wire: Wire, login: Login) -> None:
        if self._sockets_of[login.player] >= (most := limits.SOCKETS_PER_PLAYER):
            raise Refusal("too_many_sockets", f"A player may have {most} sockets open.")
        self._sockets[wire] = login
        self._sockets_of[login.player] += 1

    def remove_socket(self, wire: Wire) -> None:
        if login := self._sockets.pop(wire, None):
            self._sockets_of[login.player] -= 1
            if not self._sockets_of[login.player]:
                del self._sockets_of[login.player]

    def poll_soon(self) -> None:
        """Safe to call from any thread."""
        self._loop.call_soon_threadsafe(self._nudged.set)

    def chores_soon(self) -> None:
        """Safe to call from any thread."""
        self._loop.call_soon_threadsafe(self._chores_wanted.set)

    async def poll(self) -> None:
        logins, announced = set(self._sockets.values()), self._announced
        shared_rooms = list(self.host.rooms) if self.exchange.post else []
        ended, revisions, seats, lost, addressees, announcements = await self.database.read(
            lambda: (
                lapsed(logins),
                _content_revisions(),
                records.seats_to_tend(self.process),
                records.not_owned(shared_rooms, self.process),
                records.addressees(),
                list(Announcement.objects.filter(pk__gt=announced).order_by("pk")),
            )
        )
        for room_id in lost:
            self.host.tell(room_id, mail.MayBeOusted())
        for room in self.host.rooms.values():
            if revisions[room.game.name] != self._revisions.get(room.game.name):
                room.mailbox.put(mail.ContentChanged())
        self._revisions = revisions
        for announcement in announcements:
            self._announce(announcement)
        seated = {player for _, _, player, _ in seats}
        present = {*self._sockets_of, *self.exchange.players_from_afar, *seated}
        await self.standings.refresh(self.database, present, forget_others=True)
        self._close_unwelcome(ended)
        self._tend(seats)
        await self._forward_letters(addressees)
        self._measure()
        if self.database.write_failed:
            # Reads work on a full disk, and only a write can show that it has room again.
            await self.database.write(partial(records.probe_write, self.process))
        self._polled_at = clock.now()

    def _announce(self, announcement: Announcement) -> None:
        self._announced = announcement.pk
        frame = frames.encode({"type": "announcement", "text": announcement.text})
        for wire in list(self._sockets):
            wire.send(frame)

    def _close_unwelcome(self, ended: set[Login]) -> None:
        for wire, login in list(self._sockets.items()):
            if bar := self.standings[login.player].bar:
                wire.send(frames.error(refusal_for(bar)))
                wire.close(frames.BARRED)
            elif ended and login in ended:
                wire.send(frames.error(Refusal("logged_out", "This login has ended.")))
                wire.close(frames.LOGGED_OUT)

    def _tend(self, seats: list[tuple[str, str, int, bool]]) -> None:
        for game, room_id, player, expected in seats:
            # Only a loaded room runs its clocks and frees its seats.
            if room := self.host.open(registry[game], room_id):
                if expected:
                    room.mailbox.put(mail.PlayersWait())
                if self.standings[player].bar:
                    room.mailbox.put(mail.Kick(player))

    async def _forward_letters(self, addressees: list[tuple[str, int, str | None]]) -> None:
        for game, player, room_id in addressees:
            room_id = room_id or await self.database.write(partial(inbox.forward, game, player))
            if room_id:
                self.host.tell(room_id, mail.LettersWait())

    def _measure(self) -> None:
        for name in registry:
            rooms = [room for room in self.host.rooms.values() if room.game.name == name]
            metrics.ROOMS.labels(name).set(len(rooms))
            metrics.PLAYERS.labels(name).set(sum(room.players for room in rooms))
        metrics.SOCKETS.set(len(self._sockets))
        metrics.TASKS.set(len(asyncio.all_tasks()))

    async def _poll_forever(self) -> None:
        while True:
            await _sleep(limits.POLL_SECONDS, unless=self._nudged)
            try:
                await self.poll()
            except AWAY as error:
                if not self._database_away:
                    log.error("the database is away: %r", error)
                self._database_away = True
                self._measure()
            except Exception:
                log.exception("the poll failed")
            else:
                if self._database_away:
                    log.info("the database is back")
                self._database_away = False

    async def _keep_house(self) -> None:
        while True:
            # In turn, so that one long job does not hold up the others.
            due = deque(chores)
            while due:
                try:
                    if await self.database.write(chore := due.popleft()):
                        due.append(chore)
                        await asyncio.sleep(limits.CHORE_PAUSE_SECONDS)
                except Exception:
                    log.exception("a chore failed")
            await _sleep(limits.CHORE_SECONDS, unless=self._chores_wanted)


async def _sleep(seconds: float, unless: asyncio.Event) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await unless.wait()
    unless.clear()


def chores_soon() -> None:
    """Start this process's next round of chores now."""
    if hub := Hub.current:
        hub.chores_soon()


def nudge(**signal: Any) -> None:
    """Have this process's hub see a change at its commit. Other processes wait for their poll."""
    transaction.on_commit(_poll_soon)


def _poll_soon() -> None:
    if hub := Hub.current:
        hub.poll_soon()


def _last_announcement() -> int:
    return Announcement.objects.order_by("pk").values_list("pk", flat=True).last() or 0


def _content_revisions() -> dict[str, int]:
    return {name: game.content_revision() for name, game in registry.items()}
