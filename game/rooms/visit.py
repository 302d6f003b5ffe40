"""Which room one socket is in: finding it, and following the seat when it is passed on."""

import asyncio
from collections.abc import Callable
from functools import partial

from game.core.contract import Refusal
from game.rooms import mail, records
from game.rooms.games import GameType
from game.rooms.hub import Hub
from game.rooms.room import UNAVAILABLE
from game.rooms.wire import Wire

_PICKS = 5


class Visit:
    def __init__(
        self,
        hub: Hub,
        game: GameType,
        visitor: mail.Visitor,
        wire: Wire,
        turn_away: Callable[[Refusal], None],
    ) -> None:
        self.visitor = visitor
        self.room_id: str | None = None
        self._came_from: str | None = None
        """The room that passed this socket on. It may still have commands to answer."""
        self._hub, self._game, self._wire, self._turn_away = hub, game, wire, turn_away
        self._read = hub.database.read

    async def watch(self, room_id: str) -> None:
        await self._read(partial(self._check_entry, room_id, watch=True))
        await self._join(room_id, watch=True)

    async def play_in(self, wanted: str, rejoin: bool) -> None:
        own = await self._own_room()
        if own and (own == wanted or rejoin):
            await self._join(own)
            return
        await self._read(partial(self._check_entry, wanted, watch=False))
        async with self._hub.picking[self._game.name]:
            if (old := await self._own_room()) and old != wanted:
                # A full room must not cost the player the seat that they have.
                if await self._read(partial(records.seat_count, wanted)) >= self._game.slots:
                    raise Refusal("full", "The room is full.")
                await self._release(old)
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

    def end(self) -> None:
        for room_id in filter(None, [self.room_id, self._came_from]):
            self._hub.tell(room_id, mail.Dropped(self.visitor.socket))
            self._hub.relay.detach(room_id, self.visitor.socket)
        self.room_id = self._came_from = None

    async def _return_or_pick(self) -> None:
        if own := await self._own_room():
            if not await self._read(partial(self._game.is_spent, own)):
                await self._join(own)
                return
            await self._release(own)
        pick = partial(self._game.pick_room, self.visitor.player)
        async with self._hub.picking[self._game.name]:
            await self._join(await self._hub.database.write(pick))

    def _check_entry(self, room_id: str, watch: bool) -> None:
        if not records.room_exists(self._game.name, room_id):
            raise Refusal("no_such_room", "There is no such room.")
        self._game.check_entry(room_id, self.visitor.player, watch)

    async def _own_room(self) -> str | None:
        return await self._read(partial(records.room_of, self._game.name, self.visitor.player))

    async def _release(self, room_id: str) -> None:
        await self._ask(room_id, mail.Release(self.visitor.player, _new_verdict()))

    async def _join(self, room_id: str, watch: bool = False) -> None:
        self.end()
        self._attach(room_id)
        await self._ask(room_id, mail.Join(self.visitor, watch, _new_verdict()))

    async def _ask(self, room_id: str, request: mail.Join | mail.Release) -> None:
        self._hub.room(self._game, room_id).mailbox.put(request)
        if refusal := await request.verdict:
            raise Refusal(refusal.code, refusal.message, **refusal.details)

    def _attach(self, room_id: str) -> None:
        self.room_id = room_id
        self._hub.relay.attach(room_id, self.visitor.socket, self._wire, self._go_on)

    def _go_on(self, room_id: str) -> None:
        """Nothing is awaited, so the socket's next command lines up behind the join."""
        if self._came_from:
            self._hub.relay.detach(self._came_from, self.visitor.socket)
        self._came_from = self.room_id
        self._attach(room_id)
        (verdict := _new_verdict()).add_done_callback(self._arrived)
        try:
            room = self._hub.room(self._game, room_id)
        except Refusal as refusal:
            verdict.set_result(refusal)
        else:
            room.mailbox.put(mail.Join(self.visitor, False, verdict))

    def _arrived(self, verdict: mail.Verdict) -> None:
        if verdict.result():
            self._turn_away(UNAVAILABLE)  # A new socket will find the seat.


def _new_verdict() -> mail.Verdict:
    return asyncio.get_running_loop().create_future()
