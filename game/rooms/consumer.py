"""A player's WebSocket: commands go in to their room, and the room's broadcasts come out."""

import asyncio
import logging
from collections import deque
from functools import partial
from typing import Any, ClassVar
from urllib.parse import parse_qs

from django.urls import URLPattern, re_path

from game.core.contract import Command, Json, Refusal
from game.rooms import frames, limits
from game.rooms.engine.outbox import Broadcast
from game.rooms.games import registry
from game.rooms.social import moderation
from game.rooms.sockets import matchmaking
from game.rooms.sockets.base import CommandConsumer
from game.rooms.sockets.session import Session
from game.rooms.storage.database import UNAVAILABLE

log = logging.getLogger(__name__)
_SERVICE_RESTART = 1012
_CLOSE_CODES = {
    "unavailable": frames.TRY_AGAIN,
    "seated_elsewhere": frames.TRY_AGAIN,
    "replaced": frames.REPLACED,
    "kicked": frames.BARRED,
    "banned": frames.BARRED,
}


class RoomConsumer(CommandConsumer):
    """Subclass with the game's name, and list its `route` in the `routes` of that module.

    No handler but `connect` waits for anything, so a slow socket or query delays no broadcast.
    """

    game_name: ClassVar[str]
    room_word: ClassVar[str] = "room"
    """The game's own word, for codes such as `realm_full`."""
    links_only_watch: ClassVar[bool] = False
    about_accounts: ClassVar[tuple[type[Command], ...]] = ()
    """Commands for `carry_out`, and not for the room."""

    session: Session

    @classmethod
    def route(cls, links_only: bool = False) -> URLPattern:
        """`/ws/GAME/ROOM/`, and unless `links_only` also `/ws/GAME/`."""
        room = r"(?:(?P<room>[\w-]{1,40})/?)" + ("" if links_only else "?")
        application: Any = cls.as_asgi()
        route: URLPattern = re_path(rf"^ws/{cls.game_name}/{room}$", application)
        return route

    async def connect(self) -> None:
        game = registry[self.game_name]
        if not await self.let_in(game.commands, at_once=game.ticks):
            return
        self.session = Session(
            self._runtime,
            game,
            self.scope["login"],
            self.channel_name,
            self._transport,
            self._turn_away,
        )
        # While `_task` joins the room or writes to the account, commands wait here in order.
        self._backlog: deque[tuple[Command, str]] | None = deque()
        # Channels' loop makes a task for every message. Our own layer skips it.
        layer: Any = self.channel_layer
        if "handlers" in layer.extensions:
            layer.set_handler(self.channel_name, "room.broadcast", self.session.deliver)
        await self.accept()
        self._task = asyncio.create_task(self._enter_room())
        # An exception or a server's stop skips `disconnect`.
        if consumer_task := asyncio.current_task():
            consumer_task.add_done_callback(lambda _: self._clean_up(cut_off=True))

    def take(self, command: Command, text: str) -> None:
        if self._backlog is not None:
            self._backlog.append((command, text))
        elif isinstance(command, self.about_accounts) or self.checks_first(command):
            self._backlog = deque([(command, text)])
            self._task = asyncio.create_task(self._run_backlog())
        else:
            self.session.submit(command, text)

    def hang_up(self, code: int, why: Refusal | None = None) -> None:
        self._open = False
        self.session.close(code, why)

    async def room_broadcast(self, event: Broadcast) -> None:
        self.session.deliver(event)

    async def room_reset(self, event: Json) -> None:
        """The room has closed, or has missed a message of these sessions."""
        if self.session.id in event["sessions"]:
            self.session.lose_room()

    async def disconnect(self, code: int) -> None:
        if hasattr(self, "session"):
            log.info("%s disconnected", self.session.name)
            self._clean_up(cut_off=code == _SERVICE_RESTART)

    async def find_room(self, wanted: str | None, flags: set[str]) -> None:
        """By the room that the address names, if any, and the flags of its query."""
        if "watch" in flags or (self.links_only_watch and wanted):
            await matchmaking.watch(self.session, wanted or "")
        elif wanted:
            await matchmaking.play_in(self.session, wanted, rejoin="rejoin" in flags)
        else:
            await matchmaking.play_anywhere(self.session)

    def checks_first(self, command: Command) -> bool:
        """True if it is to go to `carry_out`, and on to the room unless that refuses it."""
        return False

    def carry_out(self, command: Command) -> Refusal | None:
        """On the database thread, in a transaction that rooms share. So it raises no refusal."""
        raise NotImplementedError

    async def _enter_room(self) -> None:
        runtime, session = self._runtime, self.session
        wanted = self.scope["url_route"]["kwargs"].get("room")
        query = parse_qs(self.scope["query_string"].decode("latin1"))
        flags = {name for name, values in query.items() if values not in (["0"], ["false"])}
        try:
            runtime.add_session(session)
            async with asyncio.timeout(limits.JOIN_SECONDS):
                await runtime.standings.refresh(runtime.database, [session.player])
                if bar := runtime.standings[session.player].bar:
                    raise moderation.refusal_for(bar)
                await session.retry(partial(self.find_room, wanted, flags))
        except Refusal as refusal:
            self._turn_away(refusal)
        except Exception as error:
            if not isinstance(error, UNAVAILABLE):
                log.exception("%s could not be let in", session.name)
            self._turn_away(frames.UNAVAILABLE)
        else:
            log.info("%s connected to %s from %s", session.name, session.room_id, self._address)
            await self._run_backlog()

    def _turn_away(self, refusal: Refusal) -> None:
        word = self.room_word
        if refusal.code == ("watchers_full" if self.links_only_watch else "full"):
            refusal = Refusal(f"{word}_full", f"This {word} is full.")
        elif refusal.code == "no_such_room":
            refusal = Refusal(f"no_such_{word}", f"There is no such {word}.")
        log.info("%s turned away: %s", self.session.name, refusal.code)
        self.hang_up(_CLOSE_CODES.get(refusal.code, frames.REFUSED), refusal)

    def _clean_up(self, cut_off: bool) -> None:
        self._open = False
        self._task.cancel()
        self._runtime.remove_session(self.session)
        self.session.end(cut_off)

    async def _run_backlog(self) -> None:
        while self._backlog:
            command, text = self._backlog.popleft()
            own = isinstance(command, self.about_accounts)
            if (own or self.checks_first(command)) and (refusal := await self._write_for(command)):
                self._transport.send(frames.error(refusal, command.id))
            elif not own:
                self.session.submit(command, text)
            elif command.id is not None:
                self._transport.send(frames.ok(command.id))
        self._backlog = None

    async def _write_for(self, command: Command) -> Refusal | None:
        try:
            return await self._runtime.database.write(partial(self.carry_out, command))
        except Exception:
            log.exception("a command of %s was not saved", self.session.name)
            return frames.MAYBE_UNSAVED
