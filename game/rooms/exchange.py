"""Connects this process's sockets to rooms wherever they run, and its rooms to their sockets."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from game.core.contract import Command, Json, Refusal
from game.rooms import frames, limits, lines, mail, records
from game.rooms.database import Database
from game.rooms.games import GameType
from game.rooms.host import Host
from game.rooms.links import Route
from game.rooms.outbox import Envelope
from game.rooms.post import Post
from game.rooms.pulse import Pulse
from game.rooms.room import Services
from game.rooms.stalls import StallDetector
from game.rooms.tasks import Tasks
from game.rooms.warden import Standings
from game.rooms.workers import Workers

log = logging.getLogger(__name__)


class _Home(Route):
    """To a room in this process, nothing goes by way of Redis."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host

    def ask(self, game: GameType, room_id: str, request: mail.Request) -> None:
        self._host.ask(game, room_id, request)

    def order(self, room_id: str, socket: str, command: Command, text: str) -> None:
        self._host.order(room_id, socket, command)

    def drop(self, room_id: str, socket: str) -> None:
        self._host.tell(room_id, mail.Dropped(socket))


class Exchange:
    def __init__(self, process: str, alone: bool) -> None:
        database = Database()
        pulse = Pulse(process, database, alone)
        shared = database, pulse, StallDetector(self._stall), Standings(), Workers()
        self.services = Services(process, *shared, self._publish, self._isolated)
        self.host = Host(self.services, self._part)
        self.post = None if alone else Post(process, self._receive)
        self._home = _Home(self.host)
        self._outbound: dict[str, lines.Outbound] = {}
        """By the process at the other end."""
        self._inbound: dict[str, lines.Inbound] = {}
        """By line, since a process that has cut one opens another."""
        self._tasks = Tasks()

    @property
    def players_from_afar(self) -> set[int]:
        return {player for line in self._inbound.values() for player in line.players}

    async def start(self) -> None:
        if self.post:
            await self.post.open()  # Before the heartbeat says that we can be reached.
            for work in self.post.send_forever(), self.post.mend_forever(), self._tend_forever():
                self._tasks.start(work)
        await self.services.pulse.start()
        self._tasks.start(self.services.pulse.run())
        self._tasks.start(self.services.stalls.run())

    async def stop(self) -> None:
        # With no word to the rooms: these players will be back at once, by another process.
        for peer in list(self._outbound):
            self._outbound[peer].cut = True
        await self.host.stop()
        for peer in list(self._outbound):
            self._outbound.pop(peer).hang_up()
        if self.post:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.post.drain(), limits.HICCUP_SECONDS)
        await self._tasks.end()
        try:
            await self.services.pulse.stop()
            if self.post:
                await self.post.close()
        except Exception as error:
            log.warning("could not sign off: %r", error)
        self.services.workers.close()
        await self.services.database.close()

    async def route_to(self, room_id: str) -> Route:
        """A room with no living owner becomes ours."""
        if self.post is None or room_id in self.host.rooms:
            return self._home
        process = self.services.process
        peer = await self.services.database.read(partial(records.other_owner, room_id, process))
        if peer is None:
            return self._home
        if self.host.stopping or not self.post.works:
            raise Refusal(frames.UNAVAILABLE.code, frames.UNAVAILABLE.message)
        if peer not in self._outbound:
            self._outbound[peer] = lines.Outbound(process, peer, self.post)
        return self._outbound[peer]

    def _stall(self, began_at: float) -> None:
        for room in self.host.rooms.values():
            room.stall(began_at)

    def _isolated(self) -> bool:
        return self.post is not None and self.post.lately_failed()

    def _publish(self, envelope: Envelope) -> None:
        for line in self._inbound.values():
            line.publish(envelope)
        self._home.hand_out(envelope)

    def _part(self, room_id: str) -> None:
        for line in self._inbound.values():
            line.part(room_id)
        self._home.part(room_id)

    def _receive(self, message: Json) -> None:
        assert self.post
        line, peer = message["line"], message["from"]
        if message["type"] == lines.UP:
            if line not in self._inbound:
                self._inbound[line] = lines.Inbound(line, peer, self.post, self.host, self.services)
            self._inbound[line].hear(message)
        elif (outbound := self._outbound.get(peer)) and outbound.line == line:
            outbound.hear(message)
            if outbound.cut:
                self._hang_up(peer, "a message was lost")

    def _hang_up(self, peer: str, why: str) -> None:
        line = self._outbound.pop(peer)
        if line.links and not self.host.stopping:
            log.warning("the line to process %s is cut: %s", peer, why)
        line.hang_up()

    async def _tend_forever(self) -> None:
        assert self.post
        while True:
            await asyncio.sleep(limits.BEAT_SECONDS)
            for peer, outbound in list(self._outbound.items()):
                if not self.post.works:
                    self._hang_up(peer, "Redis is away")
                elif self.services.pulse.buried(peer, outbound.heard_at):
                    self._hang_up(peer, "it is gone")
                elif outbound.silent or not outbound.links:
                    self._hang_up(peer, "it is silent")
                else:
                    outbound.say()
            for line, inbound in list(self._inbound.items()):
                if inbound.silent:
                    self._inbound.pop(line).hang_up()
                else:
                    inbound.say()
