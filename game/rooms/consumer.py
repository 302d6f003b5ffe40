"""The socket end of a room: who is this, and is this frame a command?"""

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
from game.rooms import clock, frames, limits, mail, warden
from game.rooms.chat import Line
from game.rooms.games import GameType, registry
from game.rooms.hub import Hub
from game.rooms.room import UNAVAILABLE, Room
from game.rooms.visit import Visit
from game.rooms.wire import EXTENSION, AsgiWire, Wire

log = logging.getLogger(__name__)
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
    visit: Visit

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
        visitor = mail.Visitor(uuid4().hex, login.player, login.name)
        self.visit = Visit(self._hub, self._game, visitor, wire, self._turn_away)
        try:
            if await self._welcome(login):
                await self._listen(receive)
        finally:
            log.info("%s disconnected", login.name)
            self._hub.remove_socket(wire)
            self.visit.end()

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
            log.info(
                "%s connected to %s from %s", login.name, self.visit.room_id, _address(self.scope)
            )
            return True
        return False

    async def _find_room(self) -> None:
        scope: Any = self.scope
        wanted = scope["url_route"]["kwargs"].get("room")
        query = parse_qs(scope["query_string"].decode("latin1"))
        flags = {name for name, values in query.items() if values not in (["0"], ["false"])}
        if "watch" in flags or (self.links_only_watch and wanted):
            await self.visit.watch(wanted or "")
        elif wanted:
            await self.visit.play_in(wanted, rejoin="rejoin" in flags)
        else:
            await self.visit.play_anywhere()

    def _turn_away(self, refusal: Refusal) -> None:
        word = self.room_word
        if refusal.code == ("watchers_full" if self.links_only_watch else "full"):
            refusal = Refusal(f"{word}_full", f"This {word} is full.")
        elif refusal.code == "no_such_room":
            refusal = Refusal(f"no_such_{word}", f"There is no such {word}.")
        log.info("%s turned away: %s", self.visit.visitor.name, refusal.code)
        self._wire.send(frames.error(refusal))
        self._wire.close(_CLOSES.get(refusal.code, frames.REFUSED))

    async def _listen(self, receive: Any) -> None:
        wire, rooms, socket = self._wire, self._hub.rooms, self.visit.visitor.socket
        read = _reader(self._game).read
        allowance = limits.Allowance(limits.COMMANDS_PER_SECOND, limits.COMMAND_BURST)
        patience = limits.Allowance(1, limits.REFUSALS_BEFORE_DROP)
        while (message := await receive())["type"] == "websocket.receive":
            text, now = message.get("text"), clock.now()
            if not allowance.take(now):
                if not patience.take(now):
                    log.warning("%s is dropped for flooding", self.visit.visitor.name)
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
            room = rooms.get(self.visit.room_id or "")
            if not room or len(room.mailbox.waiting) >= limits.QUEUED_COMMANDS:
                wire.send(frames.error(UNAVAILABLE, command.id))
            elif isinstance(command, self.about_accounts):
                await self._write_for(command, room)
            else:
                room.mailbox.put(mail.Order(socket, command))

    def carry_out(self, command: Command, room_id: str, chat: list[Line]) -> Refusal | None:
        """On the database thread, in a transaction that rooms share. So it raises no refusal."""
        assert isinstance(command, frames.AboutPlayer)
        return warden.carry_out(command, self.visit.visitor.player, room_id, chat)

    async def _write_for(self, command: Command, room: Room) -> None:
        database, player = self._hub.database, self.visit.visitor.player
        work = partial(self.carry_out, command, room.id, room.chat)
        try:
            refusal = await database.write(work)
            await self._hub.standings.refresh(database, [player])
        except DatabaseError:
            log.exception("a command of %s was not saved", self.visit.visitor.name)
            refusal = Refusal("unknown", "This may not have been saved. Try again.")
        if refusal:
            self._wire.send(frames.error(refusal, command.id))
        elif command.id is not None:
            self._wire.send(frames.ok(command.id))


def _address(scope: Any) -> str:
    return str((scope.get("client") or ["?"])[0])
