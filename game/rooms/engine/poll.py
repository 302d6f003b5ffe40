"""The one query round a second by which rooms and sockets learn of the database's changes."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from accounts.logins import Login, lapsed
from accounts.models import Announcement
from game.core.contract import Refusal
from game.rooms import clock, frames, limits, metrics
from game.rooms.engine import queue
from game.rooms.games import chores, duties, registry
from game.rooms.social.moderation import refusal_for
from game.rooms.storage import effects, ownership
from game.rooms.storage.database import UNAVAILABLE

if TYPE_CHECKING:
    from game.rooms.engine.runtime import Runtime

T = TypeVar("T")
log = logging.getLogger(__name__)


class Poll:
    def __init__(self, runtime: "Runtime") -> None:
        self._runtime, self._database = runtime, runtime.database
        self._revisions: dict[str, int] = {}
        self._announced = 0
        self._polled_at = 0.0
        self._failing = False
        self._poll_wanted, self._chores_wanted = asyncio.Event(), asyncio.Event()

    @property
    def succeeds(self) -> bool:
        overdue = clock.now() - self._polled_at > limits.POLL_SECONDS + limits.LEASE_SECONDS
        return not (self._failing or overdue)

    def soon(self) -> None:
        """Safe to call from any thread, as is `chores_soon`."""
        self._loop.call_soon_threadsafe(self._poll_wanted.set)

    def chores_soon(self) -> None:
        self._loop.call_soon_threadsafe(self._chores_wanted.set)

    async def start(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._revisions = await self._database.read(_content_revisions)
        self._announced = await self._database.read(_last_announcement)
        await self.once()  # Seats that outlived a restart get their grace now, and are then freed.

    async def run(self) -> None:
        while True:
            await _sleep(limits.POLL_SECONDS, unless=self._poll_wanted)
            try:
                await self.once()
            except UNAVAILABLE as error:
                if not self._failing:
                    log.error("the database is unavailable: %r", error)
                self._failing = True
            except Exception:
                log.exception("the poll failed")
            else:
                if self._failing:
                    log.info("the database is back")
                self._failing = False
            self._update_metrics()

    async def run_chores(self) -> None:
        while True:
            # In turn, so that one long job does not hold up the others.
            due: deque[Callable[[], object]] = deque(chores)
            while due:
                try:
                    if await self._database.write(chore := due.popleft()):
                        due.append(chore)
                        await asyncio.sleep(limits.CHORE_PAUSE_SECONDS)
                except Exception:
                    log.exception("a chore failed")
            await _sleep(limits.CHORE_SECONDS, unless=self._chores_wanted)

    async def run_duties(self) -> None:
        while True:
            await asyncio.sleep(limits.POLL_SECONDS)
            for duty in duties:
                for work in await _despite_faults(self._database.read(duty)) or ():
                    await _despite_faults(self._database.write(work))

    async def once(self) -> None:
        runtime, announced = self._runtime, self._announced
        logins = {session.login for session in runtime.sessions}
        logins |= {other.login for other in runtime.other_sockets}
        contested = [] if runtime.alone else list(runtime.rooms)
        ended, revisions, seats, lost, recipients, announcements = await self._database.read(
            lambda: (
                lapsed(logins),
                _content_revisions(),
                ownership.seats_to_tend(runtime.process),
                ownership.not_owned(contested, runtime.process),
                effects.recipients(),
                list(Announcement.objects.filter(pk__gt=announced).order_by("pk")),
            )
        )
        for room in runtime.rooms.values():
            if room.id in lost:
                room.queue.put(queue.CheckOwner())
            known = self._revisions.get(room.game.name), room.loaded_revision
            if revisions[room.game.name] not in known:
                room.queue.put(queue.ContentChanged())
        self._revisions = revisions
        for announcement in announcements:
            self._announce(announcement)
        present = {it.player for it in runtime.sessions}
        present |= {it.login.player for it in runtime.other_sockets}
        present |= {it.player for it in runtime.peers.incoming.values()}
        present |= {player for _, _, player, _ in seats}
        await runtime.standings.refresh(self._database, present, forget_others=True)
        self._close_unwelcome(ended)
        self._open_rooms(seats)
        await self._forward_effects(recipients)
        if self._database.write_failed:
            # Reads work on a full disk, and only a write can show that it has room again.
            await self._database.write(partial(ownership.probe_write, runtime.process))
        self._polled_at = clock.now()

    def _announce(self, announcement: Announcement) -> None:
        self._announced = announcement.pk
        frame = frames.encode({"type": "announcement", "text": announcement.text})
        for session in list(self._runtime.sessions):
            session.transport.send(frame)

    def _close_unwelcome(self, ended: set[Login]) -> None:
        for session in list(self._runtime.sessions):
            if farewell := self._farewell(session.login, ended):
                session.close(*farewell)
        for other in list(self._runtime.other_sockets):
            if farewell := self._farewell(other.login, ended):
                other.hang_up(*farewell)

    def _farewell(self, login: Login, ended: set[Login]) -> tuple[int, Refusal] | None:
        if bar := self._runtime.standings[login.player].bar:
            return frames.BARRED, refusal_for(bar)
        if ended and login in ended:
            return frames.LOGGED_OUT, Refusal("logged_out", "This login has ended.")
        return None

    def _open_rooms(self, seats: list[tuple[str, str, int, bool]]) -> None:
        for game, room_id, player, expected in seats:
            # Only a loaded room runs its clocks and frees its seats.
            if room := self._runtime.open_room(registry[game], room_id):
                if expected:
                    room.queue.put(queue.SeatNewcomers())
                if self._runtime.standings[player].bar:
                    room.queue.put(queue.Kick(player))

    async def _forward_effects(self, recipients: list[tuple[str, int, str | None]]) -> None:
        for game, player, room_id in recipients:
            room_id = room_id or await self._database.write(partial(effects.forward, game, player))
            if room := self._runtime.rooms.get(room_id or ""):
                room.queue.put(queue.ApplyEffects())

    def _update_metrics(self) -> None:
        for name in registry:
            rooms = [room for room in self._runtime.rooms.values() if room.game.name == name]
            metrics.ROOMS.labels(name).set(len(rooms))
            metrics.PLAYERS.labels(name).set(sum(room.players for room in rooms))
        metrics.SOCKETS.set(len(self._runtime.sessions))
        metrics.TASKS.set(len(asyncio.all_tasks()))


async def _despite_faults(step: Awaitable[T]) -> T | None:
    try:
        return await step
    except UNAVAILABLE:
        pass  # The poll reports it.
    except Exception:
        log.exception("a duty failed")
    return None


async def _sleep(seconds: float, unless: asyncio.Event) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await unless.wait()
    unless.clear()


def _last_announcement() -> int:
    return Announcement.objects.order_by("pk").values_list("pk", flat=True).last() or 0


def _content_revisions() -> dict[str, int]:
    return {name: game.content_revision() for name, game in registry.items()}
