"""The socket that every page opens for its player's party and friends."""

import asyncio
import logging
from functools import partial
from typing import Any

from django.urls import re_path

from game.core.contract import Command, Refusal
from game.parties import commands, messages
from game.parties.feed import Feed
from game.parties.hub import hub_of
from game.parties.models import Change
from game.rooms import frames, limits
from game.rooms.social import moderation
from game.rooms.sockets.base import CommandConsumer
from game.rooms.storage.database import UNAVAILABLE

log = logging.getLogger(__name__)
_UNAVAILABLE = Refusal("unavailable", "Parties cannot be reached now. Try again.")


class PartyConsumer(CommandConsumer):
    channel_layer_alias = ""  # None: the hub listens for all of a process's sockets.

    async def connect(self) -> None:
        if not await self.let_in(messages.COMMANDS, at_once=True):
            return
        self.login = self.scope["login"]
        self.player = self.login.player
        self._feed = Feed(self.player, self._transport)
        self._waiting: asyncio.Queue[Command] = asyncio.Queue(limits.COMMAND_BURST)
        await self.accept()
        self._task = asyncio.create_task(self._serve())
        # An exception or a server's stop skips `disconnect`.
        if consumer_task := asyncio.current_task():
            consumer_task.add_done_callback(lambda _: self._task.cancel())

    def take(self, command: Command, text: str) -> None:
        if self._waiting.full():
            self._answer(command, frames.RATE_LIMITED)
        else:
            self._waiting.put_nowait(command)

    def hang_up(self, code: int, why: Refusal | None = None) -> None:
        self._open = False
        self._task.cancel()
        if why:
            self._transport.send(frames.error(why))
        self._transport.close(code)

    async def _serve(self) -> None:
        runtime = self._runtime
        if runtime.stopping:
            self.hang_up(frames.TRY_AGAIN, _UNAVAILABLE)
            return
        self._hub = hub_of(runtime)
        runtime.other_sockets.add(self)
        try:
            await self._enter()
            while self._open:
                command = await self._waiting.get()
                self._answer(command, await self._carry_out(command))
        finally:
            runtime.other_sockets.discard(self)
            self._hub.remove(self._feed)

    async def _enter(self) -> None:
        runtime = self._runtime
        try:
            await runtime.standings.refresh(runtime.database, [self.player])
            if bar := runtime.standings[self.player].bar:
                self.hang_up(frames.BARRED, moderation.refusal_for(bar))
                return
            self._hub.add(self._feed)
            await self._hub.catch_up()
        except Refusal as refusal:
            self.hang_up(frames.REFUSED, refusal)
        except UNAVAILABLE:
            self.hang_up(frames.TRY_AGAIN, _UNAVAILABLE)
        else:
            if not self._feed.circle:
                self.hang_up(frames.TRY_AGAIN, _UNAVAILABLE)

    async def _carry_out(self, command: Command) -> Refusal | None:
        if isinstance(command, frames.Ping):
            self._transport.send(frames.encode(messages.Pong()))
            return None
        if not self._hub.may_write(self.player):
            return frames.RATE_LIMITED
        refusal = None
        if isinstance(command, frames.DebugState):
            self._feed.forget_state()
            self._hub.mark_stale(self._feed, Change.STATE, Change.HISTORY)
        elif refusal := await self._write(command):
            # The page may be offering something that has expired.
            self._hub.mark_stale(self._feed, Change.STATE)
        await self._hub.catch_up()
        return refusal

    async def _write(self, command: Command) -> Refusal | None:
        try:
            work = partial(commands.carry_out, command, self.player)
            return await self._runtime.database.write(work)
        except Exception:
            log.exception("a party command of %s was not saved", self.login.name)
            return frames.MAYBE_UNSAVED

    def _answer(self, command: Command, refusal: Refusal | None) -> None:
        if refusal:
            self._transport.send(frames.error(refusal, command.id))
        elif command.id is not None:
            self._transport.send(frames.ok(command.id))


_application: Any = PartyConsumer.as_asgi()
routes = [re_path(r"^ws/party/?$", _application)]
