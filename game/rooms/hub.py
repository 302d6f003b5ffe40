"""A process's rooms and sockets, and the one poll that tells them of the world outside."""

import asyncio
import contextvars
import logging
from collections import defaultdict
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from django.db import transaction

from accounts.logins import Login, lapsed
from accounts.models import Announcement
from game.core.contract import Refusal
from game.rooms import frames, inbox, limits, mail, records
from game.rooms.database import Database
from game.rooms.games import GameType, registry
from game.rooms.relay import Relay
from game.rooms.room import Room, Services
from game.rooms.warden import Standings, refusal_for
from game.rooms.wire import Wire
from game.rooms.workers import Workers

log = logging.getLogger(__name__)

chores: list[Callable[[], None]] = []
"""Housekeeping that runs in a transaction, at the start and then daily. Each has to be brief."""


class Hub:
    current: "Hub | None" = None
    """The hub that is serving in this process."""

    def __init__(self) -> None:
        self.database = Database()
        self.relay = Relay()
        self.standings = Standings()
        self.rooms: dict[str, Room] = {}
        self.picking: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        """By game. Held from counting a room's seats until one is taken."""
        self._workers = Workers()
        self._sockets: dict[Wire, Login] = {}
        self._broken: set[str] = set()
        self._revisions: dict[str, int] = {}
        self._room_tasks: set[asyncio.Task[None]] = set()
        self._services: list[asyncio.Task[None]] = []
        self._stopping = False
        self._announced = 0
        self._nudged = asyncio.Event()

    async def start(self) -> None:
        await self.relay.open()
        self._revisions = await self.database.read(_content_revisions)
        self._announced = await self.database.read(_last_announcement)
        # Seats that outlived a restart get their grace now, and are then freed.
        for game, room_id, *_ in await self.database.read(records.all_seats):
            self.room(registry[game], room_id)
        self._services = [
            *map(_spawn, [self.relay.run(), self._poll_forever(), self._keep_house()])
        ]
        Hub.current = self

    async def stop(self) -> None:
        """Save every room. Seats are kept for the next start."""
        Hub.current, self._stopping = None, True
        for room in self.rooms.values():
            room.mailbox.put(mail.Stop())
        if self._room_tasks:
            await asyncio.wait(self._room_tasks, timeout=10)
        tasks = [*self._services, *self._room_tasks]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._workers.close()
        await self.database.close()

    def room(self, game: GameType, room_id: str) -> Room:
        """The room, loading it if need be."""
        if room_id not in self.rooms:
            if self._stopping:
                raise Refusal("unavailable", "The server is stopping.")
            services = Services(self.database, self.relay, self.standings, self._workers)
            room = self.rooms[room_id] = Room(game, room_id, services)
            task = _spawn(self._run(room))
            self._room_tasks.add(task)
            task.add_done_callback(self._room_tasks.discard)
        return self.rooms[room_id]

    def tell(self, room_id: str, item: mail.Mail) -> None:
        """Mail that only a loaded room cares for."""
        if room := self.rooms.get(room_id):
            room.mailbox.put(item)

    def add_socket(self, wire: Wire, login: Login) -> None:
        already_open = sum(other.player == login.player for other in self._sockets.values())
        if already_open >= (most := limits.SOCKETS_PER_PLAYER):
            raise Refusal("too_many_sockets", f"A player may have {most} sockets open.")
        self._sockets[wire] = login

    def remove_socket(self, wire: Wire) -> None:
        self._sockets.pop(wire, None)

    def poll_soon(self) -> None:
        """Safe to call from any thread."""
        self._services[0].get_loop().call_soon_threadsafe(self._nudged.set)

    async def poll(self) -> None:
        logins, announced = set(self._sockets.values()), self._announced
        ended, revisions, seats, addressees, announcements = await self.database.read(
            lambda: (
                lapsed(logins),
                _content_revisions(),
                records.all_seats(),
                records.addressees(),
                list(Announcement.objects.filter(pk__gt=announced).order_by("pk")),
            )
        )
        for room in self.rooms.values():
            if revisions[room.game.name] != self._revisions.get(room.game.name):
                room.mailbox.put(mail.ContentChanged())
        self._revisions = revisions
        for announcement in announcements:
            self._announce(announcement)
        present = {login.player for login in logins} | {player for _, _, player, _ in seats}
        await self.standings.refresh(self.database, present)
        self._close_unwelcome(ended)
        self._tend(seats)
        await self._forward_letters(addressees)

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
            elif login in ended:
                wire.send(frames.error(Refusal("logged_out", "This login has ended.")))
                wire.close(frames.LOGGED_OUT)

    def _tend(self, seats: list[tuple[str, str, int, bool]]) -> None:
        broken, self._broken = self._broken, set()
        for game, room_id, player, expected in seats:
            if room_id in broken:
                self.room(registry[game], room_id)  # Only a loaded room frees its seats.
            if expected:
                self.room(registry[game], room_id).mailbox.put(mail.PlayersWait())
            if self.standings[player].bar:
                self.tell(room_id, mail.Kick(player))

    async def _forward_letters(self, addressees: list[tuple[str, int]]) -> None:
        for game, player in addressees:
            try:
                if seated_in := await self.database.write(partial(inbox.forward, game, player)):
                    self.room(registry[game], seated_in).mailbox.put(mail.LettersWait())
            except Exception:
                # It is tried again at every poll, and must not block the letters behind it.
                log.exception("a letter to player %d could not be delivered", player)

    async def _poll_forever(self) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._nudged.wait(), limits.POLL_SECONDS)
            self._nudged.clear()
            try:
                await self.poll()
            except Exception:
                log.exception("the poll failed")

    async def _keep_house(self) -> None:
        while True:
            for chore in chores:
                try:
                    await self.database.write(chore)
                except Exception:
                    log.exception("a chore failed")
            await asyncio.sleep(limits.CHORE_SECONDS)

    async def _run(self, room: Room) -> None:
        try:
            await room.run()
        finally:
            del self.rooms[room.id]
            if room.broken:
                self._broken.add(room.id)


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


def _spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    # A fresh context, or the task would inherit that of whichever request first needed it.
    return asyncio.create_task(work, context=contextvars.Context())
