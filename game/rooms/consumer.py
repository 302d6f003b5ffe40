"""The socket end of a room: who is this, and is this frame a command?"""

import asyncio
import logging
from collections import deque
from functools import partial
from typing import Any, ClassVar
from urllib.parse import parse_qs

from channels.consumer import AsyncConsumer
from django.urls import URLPattern, re_path

from accounts.logins import Login, login_of_socket
from game.core.contract import Command, Refusal
from game.rooms import clock, frames, limits, metrics, warden
from game.rooms.database import AWAY
from game.rooms.games import registry
from game.rooms.hub import Hub
from game.rooms.visit import Visit
from game.rooms.wire import EXTENSION, AsgiWire, Wire

log = logging.getLogger(__name__)
_CLOSES = {
    "unavailable": frames.TRY_AGAIN,
    "seated_elsewhere": frames.TRY_AGAIN,
    "replaced": frames.REPLACED,
    "kicked": frames.BARRED,
    "banned": frames.BARRED,
}


class RoomConsumer(AsyncConsumer):
    """Subclass with the game's name, and list its `route` in the `routes` of that module."""

    game_name: ClassVar[str]
    room_word: ClassVar[str] = "room"
    """The game's own word, for codes such as `realm_full`."""
    links_only_watch: ClassVar[bool] = False
    about_accounts: ClassVar[tuple[type[Command], ...]] = ()
    """Commands for `carry_out`, and not for the room."""

    _hub: Hub
    _wire: Wire
    _clerk: asyncio.Task[None]
    visit: Visit

    @classmethod
    def route(cls, links_only: bool = False) -> URLPattern:
        """`/ws/GAME/ROOM/`, and unless `links_only` also `/ws/GAME/`."""
        room = r"(?:(?P<room>[\w-]{1,40})/?)" + ("" if links_only else "?")
        application: Any = cls.as_asgi()
        route: URLPattern = re_path(rf"^ws/{cls.game_name}/{room}$", application)
        return route

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # A plain loop: the stock one costs a task and a thread hop for every frame.
        self.scope = scope
        await receive()
        if not (hub := Hub.current):
            await _ask_to_come_back(send)
            return
        try:
            login = await hub.database.read_for_stranger(partial(login_of_socket, scope))
        except AWAY:
            await _ask_to_come_back(send)
            return
        if login is None:
            log.info("socket refused at %r from %s", scope["path"], _address(scope))
            await send({"type": "websocket.close"})
        elif wire := scope.get("extensions", {}).get(EXTENSION):
            self._prepare(hub, wire, login)
            wire.divert(self._hear, at_once=registry[self.game_name].ticks)
            await send({"type": "websocket.accept"})
            await self._serve(login, receive)
        else:
            self._prepare(hub, wire := AsgiWire(send), login)
            await send({"type": "websocket.accept"})
            pump = asyncio.create_task(wire.pump())
            try:
                await self._serve(login, receive)
            finally:
                pump.cancel()

    def carry_out(self, command: Command) -> Refusal | None:
        """On the database thread, in a transaction that rooms share. So it raises no refusal."""
        raise NotImplementedError

    def _prepare(self, hub: Hub, wire: Wire, login: Login) -> None:
        self._hub, self._wire, game = hub, wire, registry[self.game_name]
        self.visit = Visit(hub, game, login.player, login.name, wire, self._turn_away)
        self._read = frames.reader(game.commands).read
        self._allowance = limits.Allowance(limits.COMMANDS_PER_SECOND, limits.COMMAND_BURST)
        self._patience = limits.Allowance(1, limits.REFUSALS_BEFORE_DROP)
        self._deaf = False
        # While the clerk is at work, commands wait behind it so as to keep their order.
        self._backlog: deque[tuple[Command, str]] | None = deque()

    async def _serve(self, login: Login, receive: Any) -> None:
        self._clerk = asyncio.create_task(self._welcome(login))
        try:
            while (message := await receive())["type"] == "websocket.receive":
                self._hear(message.get("text"))
        finally:
            log.info("%s disconnected", login.name)
            self._deaf = True
            self._clerk.cancel()
            self._hub.remove_socket(self._wire)
            self.visit.end()

    async def _welcome(self, login: Login) -> None:
        try:
            self._hub.add_socket(self._wire, login)
            async with asyncio.timeout(limits.JOIN_SECONDS):
                await self._hub.standings.refresh(self._hub.database, [login.player])
                if bar := self._hub.standings[login.player].bar:
                    raise warden.refusal_for(bar)
                await self.visit.persist(self._find_room)
        except Refusal as refusal:
            self._turn_away(refusal)
        except AWAY:
            self._turn_away(frames.UNAVAILABLE)
        except Exception:
            log.exception("%s could not be let in", login.name)
            self._turn_away(frames.UNAVAILABLE)
        else:
            log.info(
                "%s connected to %s from %s", login.name, self.visit.room_id, _address(self.scope)
            )
            await self._work_off()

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
        log.info("%s turned away: %s", self.visit.name, refusal.code)
        self._deaf = True
        self.visit.end()
        self._wire.send(frames.error(refusal))
        self._wire.close(_CLOSES.get(refusal.code, frames.REFUSED))

    def _hear(self, text: str | None) -> None:
        if self._deaf:
            return
        if not self._allowance.take(now := clock.now()):
            self._slow_down(text, now)
            return
        try:
            command = self._read(text)
        except frames.BadFrame as bad:
            self._wire.send(frames.error(bad, bad.command_id))
            return
        assert text is not None
        if self._backlog is not None:
            self._backlog.append((command, text))
        elif isinstance(command, self.about_accounts):
            self._backlog = deque([(command, text)])
            self._clerk = asyncio.create_task(self._work_off())
        else:
            self.visit.order(command, text)

    def _slow_down(self, text: str | None, now: float) -> None:
        if self._patience.take(now):
            metrics.RATE_LIMITED.inc()
            refusal = Refusal("rate_limited", "Too many frames. Slow down.")
            self._wire.send(frames.error(refusal, frames.id_in(text)))
        else:
            log.warning("%s is dropped for flooding", self.visit.name)
            metrics.FLOODERS.inc()
            self._deaf = True
            self.visit.dismissed(frames.FLOODED)

    async def _work_off(self) -> None:
        while self._backlog:
            command, text = self._backlog.popleft()
            if isinstance(command, self.about_accounts):
                await self._write_for(command)
            else:
                self.visit.order(command, text)
        self._backlog = None

    async def _write_for(self, command: Command) -> None:
        try:
            refusal = await self._hub.database.write(partial(self.carry_out, command))
        except Exception:
            log.exception("a command of %s was not saved", self.visit.name)
            refusal = Refusal("unknown", "This may not have been saved. Try again.")
        if refusal:
            self._wire.send(frames.error(refusal, command.id))
        elif command.id is not None:
            self._wire.send(frames.ok(command.id))


async def _ask_to_come_back(send: Any) -> None:
    """A refused handshake would look like a login that has ended."""
    await send({"type": "websocket.accept"})
    await send({"type": "websocket.send", "text": frames.error(frames.UNAVAILABLE).decode()})
    await send({"type": "websocket.close", "code": frames.TRY_AGAIN})


def _address(scope: Any) -> str:
    return str((scope.get("client") or ["?"])[0])
