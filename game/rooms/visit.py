"""Which room one socket is in: finding it, and following the seat wherever it goes."""

import asyncio
import itertools
import logging
import random
from collections.abc import Awaitable, Callable
from functools import partial
from uuid import uuid4
from weakref import WeakValueDictionary

from game.core.contract import Command, Refusal
from game.rooms import clock, frames, limits, mail, metrics, records
from game.rooms.database import AWAY
from game.rooms.games import GameType
from game.rooms.hub import Hub
from game.rooms.links import Link
from game.rooms.wire import Wire

log = logging.getLogger(__name__)
_PICKS = 5
_doors: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
"""By room. Those who follow a link to it go in one at a time."""


class Visit:
    def __init__(
        self,
        hub: Hub,
        game: GameType,
        player: int,
        name: str,
        wire: Wire,
        turn_away: Callable[[Refusal], None],
    ) -> None:
        self.player, self.name = player, name
        self.room_id = ""
        self._hub, self._game, self._wire, self._turn_away = hub, game, wire, turn_away
        self._since, self._attempts = clock.now(), 0
        self._watches = False
        self._link: Link | None = None
        self._joins = False
        """Whether the link is to stay, and not only to give a seat back."""
        self._verdict: asyncio.Future[Refusal | None] | None = None
        """While the room has yet to answer."""
        self._held: list[tuple[Command, str]] | None = []
        """Commands that wait for a link. None once the player has been told that there is none."""
        self._search: asyncio.Task[None] | None = None
        self._alarm: asyncio.TimerHandle | None = None

    async def watch(self, room_id: str) -> None:
        self._watches = True
        await self._hub.database.read(partial(self._check_entry, room_id))
        await self._join(room_id)

    async def play_in(self, wanted: str, rejoin: bool) -> None:
        own, read = await self._own_room(), self._hub.database.read
        if own and (own == wanted or rejoin):
            await self._join(own)
            return
        await read(partial(self._check_entry, wanted))
        async with _doors.setdefault(wanted, asyncio.Lock()):
            if own:
                # A full room must not cost the player the seat that they have.
                if await read(partial(records.seat_count, wanted)) >= self._game.slots:
                    raise Refusal("full", "The room is full.")
                await self._ask(own, mail.Release)
            claim = partial(records.claim_seat, self._game, player_id=self.player)
            if not await self._hub.database.write(partial(claim, wanted)):
                if own:  # Another process gave the last slot away meanwhile.
                    await self._hub.database.write(partial(claim, own))
                raise Refusal("full", "The room is full.")
        await self._join(wanted)

    async def play_anywhere(self) -> None:
        for tries_left in reversed(range(_PICKS)):
            try:
                await self._return_or_pick()
                return
            except Refusal as refusal:
                # Another tab of the same player was quicker.
                if not tries_left or refusal.code not in ("full", "seated_elsewhere"):
                    raise

    async def persist(self, search: Callable[[], Awaitable[None]]) -> None:
        """Try one of the above until a room answers, be it with a refusal."""
        pauses = limits.RETRY_PAUSES
        for pause in itertools.chain(pauses, itertools.repeat(pauses[-1])):
            try:
                await search()
                return
            except AWAY:
                pass
            except Refusal as refusal:
                if refusal.code != "unavailable" or self._hub.host.stopping:
                    raise
            # At random, so that a room which comes back is not met by everyone at once.
            await asyncio.sleep(pause * random.uniform(0.5, 1))

    def order(self, command: Command, text: str) -> None:
        if self._link and not self._verdict:
            self._link.order(command, text)
        elif self._held is None:
            self._wire.send(frames.error(frames.UNAVAILABLE, command.id))
        else:
            self._held.append((command, text))

    def end(self) -> None:
        for pending in self._search, self._alarm:
            if pending:
                pending.cancel()
        self._unlink()
        self._refuse_held()

    def judged(self, refusal: Refusal | None) -> None:
        if self._verdict and not self._verdict.done():
            self._verdict.set_result(refusal)
        self._verdict = None
        if refusal or not self._joins:
            self._unlink()
            return
        if self._alarm:
            self._alarm.cancel()
        held, self._held, self._alarm = self._held or [], [], None
        for command, text in held:
            self.order(command, text)

    def lost(self) -> None:
        if self._verdict:
            self.judged(frames.UNAVAILABLE)
        else:
            metrics.RESUMES.inc()
            self.passed_on(self.room_id)

    def passed_on(self, room_id: str) -> None:
        self.room_id, self._link = room_id, None
        self._alarm = asyncio.get_running_loop().call_later(limits.HICCUP_SECONDS, self._apologise)
        self._search = asyncio.create_task(self._follow())

    def dismissed(self, code: int) -> None:
        self.end()
        self._wire.close(code)

    def _apologise(self) -> None:
        self._refuse_held()
        self._wire.send(frames.error(frames.UNAVAILABLE))

    def _refuse_held(self) -> None:
        held, self._held = self._held or [], None
        for command, _ in held:
            self._wire.send(frames.error(frames.UNAVAILABLE, command.id))

    async def _follow(self) -> None:
        try:
            await self.persist(self._resume)
        except Refusal as refusal:
            self._turn_away(refusal)
        except Exception:
            log.exception("%s could not be brought back to a room", self.name)
            self._turn_away(frames.UNAVAILABLE)

    async def _resume(self) -> None:
        try:
            await self._join(self.room_id, resume=True)
        except Refusal as refusal:
            if self._watches and not self._hub.host.stopping:  # Only a seat keeps a room's row.
                await self._hub.database.read(partial(self._check_entry, self.room_id))
            # The room may have passed the seat on, and not lived to say so.
            if refusal.code != "seated_elsewhere" or not (own := await self._own_room()):
                raise
            await self._join(own, resume=True)

    async def _return_or_pick(self) -> None:
        database = self._hub.database
        own = await self._own_room()
        spent = own is not None and await database.read(partial(self._game.is_spent, own))
        if own and spent:
            await self._ask(own, mail.Release)
            own = None
        own = own or await database.write(partial(records.claim_any_seat, self._game, self.player))
        if own is None:
            raise Refusal("full", "The room is full.")
        await self._join(own)

    def _check_entry(self, room_id: str) -> None:
        if not records.room_exists(self._game.name, room_id):
            raise Refusal("no_such_room", "There is no such room.")
        self._game.check_entry(room_id, self.player, self._watches)

    async def _own_room(self) -> str | None:
        return await self._hub.database.read(partial(records.room_of, self._game.name, self.player))

    async def _join(self, room_id: str, resume: bool = False) -> None:
        self.room_id = room_id
        await self._ask(room_id, partial(mail.Join, watch=self._watches, resume=resume))

    async def _ask(self, room_id: str, word: Callable[[mail.Visitor], mail.Request]) -> None:
        route = await self._hub.exchange.route_to(room_id)
        visitor = mail.Visitor(uuid4().hex, self.player, self.name, self._since, self._attempts)
        request = word(visitor)
        self._attempts += 1
        self._joins = isinstance(request, mail.Join)
        self._link = Link(route, room_id, visitor.socket, self._wire, self)
        verdict = self._verdict = asyncio.get_running_loop().create_future()
        route.ask(self._game, room_id, request)
        if refusal := await verdict:
            raise Refusal(refusal.code, refusal.message, **refusal.details)

    def _unlink(self) -> None:
        if self._link:
            self._link.end()
            self._link = None
