"""The socket end of a room: who is this, which room, and is this frame a command?"""

import asyncio
import logging
from functools import cache, partial
from typing import Any, ClassVar
from urllib.parse import parse_qs
from uuid import uuid4

from channels.consumer import AsyncConsumer
from django.db import DatabaseError

from accounts.logins import Login, login_of_socket
from game.core.contract import Command, Refusal
from game.rooms import clock, frames, limits, mail, records, warden
from game.rooms.chat import Line
from game.rooms.games import GameType, registry
from game.rooms.hub import Hub
from game.rooms.room import UNAVAILABLE, Room
from game.rooms.wire import EXTENSION, AsgiWire, Wire

log = logging.getLogger(__name__)
_PICKS = 5
_CLOSES = {
    "unavailable": frames.TRY_AGAIN,
    "seated_elsewhere": frames.TRY_AGAIN,
    "kicked": frames.BARRED,
    "banned": frames.BARRED,
}


@cache
def _reader(game: GameType) -> frames.Reader:
    return frames.Reader(game.commands)


class RoomConsumer(AsyncConsumer):
    """Subclass with the game's name, and route with an optional `room` argument."""

    game_name: ClassVar[str]
    room_word: ClassVar[str] = "room"
    """The game's own word, for codes such as `realm_full`."""
    links_only_watch: ClassVar[bool] = False
    about_accounts: ClassVar[tuple[type[Command], ...]] = (frames.AboutPlayer,)
    """Commands for `carry_out`, and not for the room, which would have to wait for the write."""

    _hub: Hub
    _wire: Wire
    _visitor: mail.Visitor
    _room_id: str | None = None
    _came_from: str | None = None
    """The room that passed this socket on. It may still have commands to answer."""

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # A plain loop: the stock one costs a task and a thread hop for every frame.
        self.scope = scope
        self._game = registry[self.game_name]
        await receive()
        hub = Hub.current
        login = await hub.database.read(partial(login_of_socket, scope)) if hub else None
        if hub is None or login is None:
            log.info("socket refused at %r from %s", scope["path"], _address(scope))
            await send({"type": "websocket.close"})
            return
        await send({"type": "websocket.accept"})
        self._hub = hub
        self._visitor = mail.Visitor(uuid4().hex, login.player, login.name)
        if wire := scope.get("extensions", {}).get(EXTENSION):
            await self._serve(wire, login, receive)
        else:
            wire = AsgiWire(send)
            pump = asyncio.create_task(wire.pump())
            try:
                await self._serve(wire, login, receive)
                wire.close(frames.TRY_AGAIN)
                await asyncio.wait([pump], timeout=1)  # Let the last words out.
            finally:
                pump.cancel()

    async def _serve(self, wire: Wire, login: Login, receive: Any) -> None:
        self._wire = wire
        try:
            if await self._welcome(login):
                await self._listen(receive)
        finally:
            log.info("%s disconnected", login.name)
            self._hub.remove_socket(wire)
            self._go()

    async def _welcome(self, login: Login) -> bool:
        try:
            self._hub.add_socket(self._wire, login)
            async with asyncio.timeout(limits.JOIN_SECONDS):
                await self._hub.standings.refresh(self._hub.database, [login.player])
                if bar := self._hub.standings[login.player].bar:
                    raise warden.refusal_for(bar)
                await self._find_room()
        except Refusal as refusal:
            self._turn_away(refusal)
        except Exception:
            log.exception("%s could not be let in", login.name)
            self._turn_away(UNAVAILABLE)
        else:
            log.info("%s connected to %s from %s", login.name, self._room_id, _address(self.scope))
            return True
        return False

    def _turn_away(self, refusal: Refusal) -> None:
        if refusal.code == ("watchers_full" if self.links_only_watch else "full"):
            refusal = Refusal(f"{self.room_word}_full", f"This {self.room_word} is full.")
        log.info("%s turned away: %s", self._visitor.name, refusal.code)
        self._wire.send(frames.error(refusal))
        self._wire.close(_CLOSES.get(refusal.code, frames.REFUSED))

    async def _find_room(self) -> None:
        scope: Any = self.scope
        wanted = scope["url_route"]["kwargs"].get("room")
        query = parse_qs(scope["query_string"].decode("latin1"))
        flags = {name for name, values in query.items() if values not in (["0"], ["false"])}
        watch = "watch" in flags or (self.links_only_watch and wanted is not None)
        own = None if watch else await self._own_room()
        check = partial(self._check_entry, wanted or "", watch)
        if watch:
            await self._hub.database.read(check)
            await self._join(wanted, watch)
        elif wanted is None:
            await self._play_anywhere()
        elif own and (own == wanted or "rejoin" in flags):
            await self._join(own)
        else:
            await self._hub.database.read(check)
            async with self._hub.picking[self.game_name]:
                if (old := await self._own_room()) not in (None, wanted):
                    await self._give_up_seat(old, wanted)
                await self._join(wanted)

    def _check_entry(self, room_id: str, watch: bool) -> None:
        if not records.room_exists(self.game_name, room_id):
            raise Refusal(f"no_such_{self.room_word}", f"There is no such {self.room_word}.")
        self._game.check_entry(room_id, self._visitor.player, watch)

    async def _own_room(self) -> Any:
        player = self._visitor.player
        return await self._hub.database.read(partial(records.room_of, self.game_name, player))

    async def _play_anywhere(self) -> None:
        pick = partial(self._game.pick_room, self._visitor.player)
        for tries_left in reversed(range(_PICKS)):
            try:
                own = await self._own_room()
                if own and not await self._hub.database.read(partial(self._game.is_spent, own)):
                    await self._join(own)
                else:
                    if own:
                        await self._release(own)
                    async with self._hub.picking[self.game_name]:
                        await self._join(await self._hub.database.write(pick))
                return
            except Refusal as refusal:
                # Another tab of the same player was quicker.
                if not tries_left or refusal.code not in ("full", "seated_elsewhere"):
                    raise

    async def _give_up_seat(self, old: str, wanted: str) -> None:
        # A full room must not cost the player the seat that they have.
        if await self._hub.database.read(partial(records.seat_count, wanted)) >= self._game.slots:
            raise Refusal("full", "The room is full.")
        await self._release(old)

    async def _release(self, room_id: str) -> None:
        verdict: mail.Verdict = asyncio.get_running_loop().create_future()
        await self._ask(room_id, mail.Release(self._visitor.player, verdict))

    async def _join(self, room_id: str, watch: bool = False) -> None:
        self._go()
        self._room_id = room_id
        self._hub.relay.attach(room_id, self._visitor.socket, self._wire, self._go_on)
        verdict: mail.Verdict = asyncio.get_running_loop().create_future()
        await self._ask(room_id, mail.Join(self._visitor, watch, verdict))

    def _go_on(self, room_id: str) -> None:
        """Follow the seat. Nothing is awaited, so the next command lines up behind the join."""
        relay, socket = self._hub.relay, self._visitor.socket
        if self._came_from:
            relay.detach(self._came_from, socket)
        self._came_from, self._room_id = self._room_id, room_id
        relay.attach(room_id, socket, self._wire, self._go_on)
        verdict: mail.Verdict = asyncio.get_running_loop().create_future()
        verdict.add_done_callback(self._arrived)
        try:
            room = self._hub.room(self._game, room_id)
        except Refusal as refusal:
            verdict.set_result(refusal)
        else:
            room.mailbox.put(mail.Join(self._visitor, False, verdict))

    def _arrived(self, verdict: mail.Verdict) -> None:
        if verdict.result():
            self._turn_away(UNAVAILABLE)  # A new socket will find the seat.

    async def _ask(self, room_id: str, request: mail.Join | mail.Release) -> None:
        self._hub.room(self._game, room_id).mailbox.put(request)
        if refusal := await request.verdict:
            raise Refusal(refusal.code, refusal.message, **refusal.details)

    def _go(self) -> None:
        for room_id in filter(None, [self._room_id, self._came_from]):
            self._hub.tell(room_id, mail.Dropped(self._visitor.socket))
            self._hub.relay.detach(room_id, self._visitor.socket)
        self._room_id = self._came_from = None

    async def _listen(self, receive: Any) -> None:
        wire, rooms, socket = self._wire, self._hub.rooms, self._visitor.socket
        read = _reader(self._game).read
        allowance = limits.Allowance(limits.COMMANDS_PER_SECOND, limits.COMMAND_BURST)
        patience = limits.Allowance(1, limits.REFUSALS_BEFORE_DROP)
        while (message := await receive())["type"] == "websocket.receive":
            text, now = message.get("text"), clock.now()
            if not allowance.take(now):
                if not patience.take(now):
                    log.warning("%s is dropped for flooding", self._visitor.name)
                    wire.close(frames.FLOODED)
                    return
                refusal = Refusal("rate_limited", "Too many frames. Slow down.")
                wire.send(frames.error(refusal, frames.id_in(text)))
                continue
            try:
                command = read(text)
            except frames.BadFrame as bad:
                wire.send(frames.error(bad, bad.command_id))
                continue
            room = rooms.get(self._room_id or "")
            if not room or len(room.mailbox.waiting) >= limits.QUEUED_COMMANDS:
                wire.send(frames.error(UNAVAILABLE, command.id))
            elif isinstance(command, self.about_accounts):
                await self._write_for(command, room)
            else:
                room.mailbox.put(mail.Order(socket, command))

    def carry_out(self, command: Command, room_id: str, chat: list[Line]) -> Refusal | None:
        """On the database thread, in a transaction that rooms share. So it raises no refusal."""
        assert isinstance(command, frames.AboutPlayer)
        return warden.carry_out(command, self._visitor.player, room_id, chat)

    async def _write_for(self, command: Command, room: Room) -> None:
        database, player = self._hub.database, self._visitor.player
        work = partial(self.carry_out, command, room.id, room.chat)
        try:
            refusal = await database.write(work)
            await self._hub.standings.refresh(database, [player])
        except DatabaseError:
            log.exception("a command of %s was not saved", self._visitor.name)
            refusal = Refusal("unknown", "This may not have been saved. Try again.")
        if refusal:
            self._wire.send(frames.error(refusal, command.id))
        elif command.id is not None:
            self._wire.send(frames.ok(command.id))


def _address(scope: Any) -> str:
    return str((scope.get("client") or ["?"])[0])
