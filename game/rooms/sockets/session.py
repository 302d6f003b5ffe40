"""One socket's stay in a room, and in each room that its seat moves on to.

A channel layer may lose any message. So broadcasts are numbered, and at a gap or a silence the
session answers its open commands with `unknown` and joins again, which brings a fresh state.
"""

import asyncio
import itertools
import logging
import random
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING, Any
from uuid import uuid4

import msgspec

from accounts.logins import Login
from game.core.contract import Command, Refusal
from game.rooms import clock, frames, limits, metrics
from game.rooms.engine import queue
from game.rooms.engine.outbox import Broadcast, group_of
from game.rooms.games import GameType
from game.rooms.sockets.transport import Transport
from game.rooms.storage import seating
from game.rooms.storage.database import UNAVAILABLE

if TYPE_CHECKING:
    from game.rooms.engine.peers import RemoteRoom
    from game.rooms.engine.room import Room
    from game.rooms.engine.runtime import Runtime

log = logging.getLogger(__name__)


class Session:
    def __init__(
        self,
        runtime: "Runtime",
        game: GameType,
        login: Login,
        channel_name: str,
        transport: Transport,
        turn_away: Callable[[Refusal], None],
    ) -> None:
        self.game, self.login, self.transport = game, login, transport
        self.player, self.name, self.database = login.player, login.name, runtime.database
        self.id = ""
        """New for each request to a room, so that a late message is not taken for a current one."""
        self.room_id = ""
        self.watches = False
        self._runtime, self._channel_name, self._turn_away = runtime, channel_name, turn_away
        self._opened_at, self._attempts = clock.now(), 0
        self._group = ""
        self._room: Room | RemoteRoom | None = None
        self._request: queue.Request | None = None
        self._verdict: asyncio.Future[Refusal | None] | None = None
        self._joined = False
        self._owner = self._number = self._silent_ticks = 0
        self._unanswered: list[bytes] = []
        """Ids as JSON. Each command gets one answer, whatever becomes of the room."""
        self._held: list[tuple[Command, str]] | None = []
        """Commands that wait for a room. None once the player has been told that there is none."""
        self._rejoining: asyncio.Task[None] | None = None
        self._outage_timer: asyncio.TimerHandle | None = None

    def submit(self, command: Command, text: str) -> None:
        if self._joined and self._room:
            if command.id is not None:
                self._unanswered.append(frames.encode(command.id))
            self._room.submit(self.id, command, text)
        elif self._held is None:
            self.transport.send(frames.error(frames.UNAVAILABLE, command.id))
        else:
            self._held.append((command, text))

    def deliver(self, message: Broadcast) -> None:
        """Send the socket its share of a broadcast."""
        direct = message["direct"].get(self.id)
        if not self._joined:
            if direct and direct[0][0] == "verdict":  # Its state includes the broadcast's events.
                self._owner, self._number = message["owner"], message["number"]
                self._deliver_direct(direct)
            elif direct:
                self.lose_room()
            return
        if message["room"] != self.room_id:
            return
        if message["number"] != self._number + 1 or message["owner"] != self._owner:
            self._out_of_order(message["owner"], message["number"])
            return
        self._number, self._silent_ticks = self._number + 1, 0
        if public := message["public"]:
            self.transport.send(message["private"].get(self.id, public))
        for frame, unheard_by in message["chat"]:
            if self.id not in unheard_by:
                self.transport.send(frame)
        if direct:
            self._deliver_direct(direct)

    def _out_of_order(self, owner: int, number: int) -> None:
        """A repeat, or a late broadcast of an earlier owner, is ignored."""
        if owner > self._owner and (local := self._runtime.rooms.get(self.room_id)):
            local.queue.put(queue.CheckOwner())
        if (owner, number) > (self._owner, self._number):
            self.lose_room()

    def _deliver_direct(self, parts: list[tuple[str, Any]]) -> None:
        for kind, value in parts:
            if kind == "verdict":
                self._take_verdict(value and Refusal(value[0], value[1], **value[2]))
            elif not self._room:
                return
            elif kind == "answer":
                self._unanswered.remove(value[0])
                self.transport.send(value[1])
            elif kind in ("frame", "stream"):
                self.transport.send(value, kind == "stream")
            else:
                # The room has answered all that it took before this.
                self._leave(frames.NOT_HERE)
                self.close(value) if kind == "close" else self._follow_seat(value)

    def tick(self) -> None:
        """Counted and not timed, so that a stall of this process is not taken for silence."""
        if self._room:
            self._silent_ticks += 1
            patience = limits.SILENCE_SECONDS if self._joined else limits.DATABASE_SECONDS
            if self._silent_ticks * limits.BEAT_SECONDS > patience or self._room.dead:
                self.lose_room()

    def lose_room(self) -> None:
        self._leave(cut_off=True)
        if self._verdict:
            self._take_verdict(frames.UNAVAILABLE)
        else:
            metrics.RESUMES.inc()
            self._follow_seat(self.room_id)

    def close(self, code: int, why: Refusal | None = None, cut_off: bool = False) -> None:
        self.end(cut_off)
        if why:
            self.transport.send(frames.error(why))
        self.transport.close(code)

    def end(self, cut_off: bool = False) -> None:
        """With `cut_off`, it is the server's doing and not the player's."""
        for pending in self._rejoining, self._outage_timer, self._verdict:
            if pending:
                pending.cancel()
        self._leave(cut_off=cut_off)
        self._refuse_held()
        if group := self._group:
            self._group = ""
            self._runtime.sender.soon(self._runtime.layer.group_discard(group, self._channel_name))

    async def join(self, room_id: str, resume: bool = False) -> None:
        self.room_id = room_id
        await self._ask(room_id, queue.Join(self._new_client(), self.watches, resume))

    async def release_seat(self, room_id: str) -> None:
        await self._ask(room_id, queue.Release(self._new_client()))

    async def own_room(self) -> str | None:
        return await self.database.read(partial(seating.room_of, self.game.name, self.player))

    async def check_entry(self, room_id: str) -> None:
        check = partial(seating.check_entry, self.game, room_id, self.player, self.watches)
        await self.database.read(check)

    async def retry(self, enter: Callable[[], Awaitable[None]]) -> None:
        """Try until a room answers, be it with a refusal."""
        pauses = limits.RETRY_PAUSES
        for pause in itertools.chain(pauses, itertools.repeat(pauses[-1])):
            try:
                await enter()
                return
            except UNAVAILABLE:
                pass
            except Refusal as refusal:
                if refusal.code != "unavailable" or self._runtime.stopping:
                    raise
            # At random, so that a room which comes back is not met by everyone at once.
            await asyncio.sleep(pause * random.uniform(0.5, 1))

    def _new_client(self) -> queue.Client:
        self._attempts += 1
        return queue.Client(uuid4().hex, self.player, self.name, self._opened_at, self._attempts)

    async def _ask(self, room_id: str, request: queue.Request) -> None:
        # First the group, or the answer could come before we listen.
        layer, old_group, self._group = self._runtime.layer, self._group, group_of(room_id)
        if old_group not in ("", self._group):
            await layer.group_discard(old_group, self._channel_name)
        await layer.group_add(self._group, self._channel_name)
        self._room = await self._runtime.find_room(self.game, room_id)
        self.id, self._request, self._silent_ticks = request.client.session, request, 0
        verdict = self._verdict = asyncio.get_running_loop().create_future()
        self._room.ask(request)
        if refusal := await verdict:
            raise Refusal(refusal.code, refusal.message, **refusal.details)

    def _take_verdict(self, refusal: Refusal | None) -> None:
        if self._verdict and not self._verdict.done():
            self._verdict.set_result(refusal)
        self._verdict = None
        if refusal or isinstance(self._request, queue.Release):
            self._leave()
            return
        if self._outage_timer:
            self._outage_timer.cancel()
        held, self._held = self._held or [], []
        self._joined, self._silent_ticks = True, 0
        for command, text in held:
            self.submit(command, text)

    def _leave(self, answer: Refusal = frames.UNKNOWN, cut_off: bool = False) -> None:
        if self._room:
            self._room.leave(self.id, cut_off)
        self.id, self._room, self._joined = "", None, False
        unanswered, self._unanswered = self._unanswered, []
        for command_id in unanswered:
            self.transport.send(frames.error(answer, msgspec.Raw(command_id)))

    def _follow_seat(self, room_id: str) -> None:
        self.room_id = room_id
        loop = asyncio.get_running_loop()
        self._outage_timer = loop.call_later(limits.HICCUP_SECONDS, self._report_outage)
        self._rejoining = loop.create_task(self._rejoin())

    def _report_outage(self) -> None:
        self._refuse_held()
        self.transport.send(frames.error(frames.UNAVAILABLE))

    def _refuse_held(self) -> None:
        held, self._held = self._held or [], None
        for command, _ in held:
            self.transport.send(frames.error(frames.UNAVAILABLE, command.id))

    async def _rejoin(self) -> None:
        try:
            await self.retry(self._resume)
        except Refusal as refusal:
            self._turn_away(refusal)
        except Exception:
            log.exception("%s could not be brought back to a room", self.name)
            self._turn_away(frames.UNAVAILABLE)

    async def _resume(self) -> None:
        try:
            await self.join(self.room_id, resume=True)
        except Refusal as refusal:
            if self.watches and not self._runtime.stopping:  # Only a seat keeps a room's row.
                await self.check_entry(self.room_id)
            # The room may have passed the seat on, and closed before it could say so.
            if refusal.code != "seated_elsewhere" or not (own := await self.own_room()):
                raise
            await self.join(own, resume=True)
