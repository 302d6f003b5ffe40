"""What every bot does: stay connected, follow the frames, and act once a beat."""

import asyncio
import itertools
import random
from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, ClassVar

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from dungeons_site.loadtest.bots.notes import LOST, NOT_SERVED, Account, Deed, Record, Tally
from game.core.contract import Json

PATIENCE = 60
"""Seconds for an answer on an open socket."""
_ERRORS = {*NOT_SERVED, "rate_limited", "bad_message"}


@dataclass
class Venue:
    """What the bots of one site share."""

    ports: list[int]
    """Of its processes, on loopback."""
    seed: int
    strict: bool = False
    """Whether bots record their commands, check their views, and ping while they are idle."""
    tally: Tally = field(default_factory=Tally)
    steps: dict[tuple[str, int, int, int], float] = field(default_factory=dict)
    """When a step was last sent, by realm, slot and the tile that it leads to."""


def open_socket(port: int, game: str, account: Account, **options: Any) -> connect:
    return connect(
        f"ws://127.0.0.1:{port}/ws/{game}/",
        additional_headers={"Authorization": f"Bearer {account.token}"},
        proxy=None,
        compression=None,
        ping_interval=None,
        close_timeout=1,
        max_size=None,
        max_queue=None,
        **options,
    )


class Bot(ABC):
    game: ClassVar[str]
    beat: float
    """Seconds between its commands."""

    def __init__(self, account: Account, venue: Venue) -> None:
        self.account, self.venue = account, venue
        self.chance = random.Random(f"{venue.seed}:{self.game}:{account.name}")
        self.record = Record()
        self.view: Json | None = None
        """None while it waits for a state."""
        self.port = self.chance.choice(venue.ports)
        self.sockets_opened = 0
        self.served_at = monotonic()
        """When a room last answered it."""
        self.longest_wait = 0.0
        """Between two such answers."""
        self._socket: ClientConnection | None = None
        self._seq = 0
        self._ids = itertools.count(1)
        self._open: dict[int, asyncio.Future[str]] = {}
        self._last_views: tuple[Json | None, Json | None] = None, None
        self._parting = self._resting = self._acting = False

    def __str__(self) -> str:
        return f"{self.account.name} ({self.game})"

    @abstractmethod
    async def act(self, view: Json) -> None: ...

    @abstractmethod
    async def take_leave(self, view: Json) -> bool:
        """Try to free the seat, and say whether that is done."""

    @abstractmethod
    def place(self, view: Json) -> str: ...

    @abstractmethod
    def lasting(self, view: Json) -> Json:
        """The part of a view that changes only when the server says so."""

    async def settle(self, view: Json) -> bool:
        """Try to bring its game to a standstill, and say whether that is done."""
        return True

    def on_state(self, state: Json) -> None:
        self.view = state

    def on_events(self, view: Json, events: list[Json]) -> None:  # noqa: B027
        """Only a game whose changes bring no new state needs this."""

    def on_stream(self, frame: bytes) -> None:  # noqa: B027
        """Only a game that streams needs this."""

    async def play(self) -> None:
        """Until it has left. If cancelled, it just drops its socket."""
        self._parting, self.served_at = False, monotonic()
        while True:
            if (socket := await self._connect()) and await self._visit(socket):
                return
            await asyncio.sleep(self.chance.uniform(0.1, 0.3))

    def leave(self) -> None:
        self._parting = True

    async def rest(self) -> None:
        """Stay connected, and do no more. Returns once nothing of its doing is under way."""
        self._resting = True
        while self._acting or self.view is None or not await self.settle(self.view):  # noqa: ASYNC110
            await asyncio.sleep(self.beat)

    def cut(self, then_to: int | None = None) -> None:
        """Drop the connection with no closing handshake. It reconnects."""
        self.port = then_to or self.port
        if self._socket:
            self._socket.transport.abort()

    async def ask(self, type: str, **fields: Any) -> str:
        """Returns `ok`, `lost` or the code of the error."""
        socket, view, tally = self._socket, self.view, self.venue.tally
        if socket is None or view is None:
            return LOST
        command = {"type": type, "id": (key := next(self._ids)), **fields}
        self._open[key] = future = asyncio.get_running_loop().create_future()
        sent_at = monotonic()
        try:
            async with asyncio.timeout(PATIENCE):
                await socket.send(msgspec.json.encode(command), text=True)
                answer: str = await future
        except ConnectionClosed:
            answer = LOST
        except TimeoutError:
            self.flaw(f"got no answer to {command}")
            self.cut()
            answer = LOST
        finally:
            del self._open[key]
        if answer not in NOT_SERVED:
            now = monotonic()
            self.longest_wait, self.served_at = max(self.longest_wait, now - self.served_at), now
            self.venue.tally.answers.append(now - sent_at)
        if answer == "ok":
            tally.done[type] += 1
        else:
            (tally.errors if answer in _ERRORS else tally.refusals)[answer] += 1
        if self.venue.strict and type not in ("ping", "debug_state", "steer"):
            self.record.deeds.append(Deed(command, answer, self.place(view)))
        return answer

    async def idle(self) -> None:
        if self.venue.strict:
            await self.ask("ping")

    async def compare_view(self) -> bool:
        """Compare its view with a fresh state. False if there was nothing to compare yet."""
        if await self.ask("debug_state") != "ok":
            return False
        own, fresh = self._last_views
        if own is None or fresh is None or self.place(own) != self.place(fresh):
            return False
        own, fresh = self.lasting(own), self.lasting(fresh)
        self.record.views_compared += 1
        for part in fresh:
            if own.get(part) != fresh[part]:
                self.flaw(f"had {part} as {own.get(part)}, and the server as {fresh[part]}")
        return True

    def flaw(self, text: str) -> None:
        self.record.flaws.append(f"{self} {text}")
        self.venue.tally.errors["broken_promise"] += 1

    async def _connect(self) -> ClientConnection | None:
        """As a proxy would, it passes over a server that refuses."""
        for port in dict.fromkeys([self.port, *self.venue.ports]):
            self.port = port
            try:
                return await open_socket(port, self.game, self.account)
            except (OSError, InvalidHandshake):
                self.venue.tally.errors["not_connected"] += 1
        return None

    async def _visit(self, socket: ClientConnection) -> bool:
        """Returns whether it left, rather than lost the socket."""
        self._socket = socket
        self.sockets_opened += 1
        reading = asyncio.create_task(self._read(socket))
        due = monotonic() + self.chance.uniform(0, self.beat)
        try:
            while not reading.done():
                await asyncio.sleep(due - monotonic())
                if self.view is not None and self._parting:
                    if await self.take_leave(self.view):
                        await socket.close()
                        return True
                elif self.view is not None and not self._resting:
                    self._acting = True
                    await self.act(self.view)
                    self._acting = False
                due = max(due + self.beat, monotonic())
            reading.result()
            return False
        finally:
            reading.cancel()
            socket.transport.abort()
            self._socket = self.view = None

    async def _read(self, socket: ClientConnection) -> None:
        try:
            with suppress(ConnectionClosed):
                async for data in socket:
                    if isinstance(data, bytes):
                        self.on_stream(data)
                    else:
                        await self._hear(socket, msgspec.json.decode(data))
        finally:
            self.view = None
            for future in self._open.values():
                if not future.done():
                    future.set_result(LOST)

    async def _hear(self, socket: ClientConnection, frame: Json) -> None:
        match frame["type"]:
            case "events" if self.view is not None:
                self._seq += 1
                if frame["seq"] != self._seq or not self._follow(self.view, frame["events"]):
                    self.venue.tally.errors["gap"] += 1
                    self.view = None
                    await socket.send('{"type":"debug_state"}')
            case "ok" | "error" if frame["id"] is not None:
                self._take_answer(frame)
            case "error":
                self.venue.tally.errors[frame["code"]] += 1
            case "game_state" | "hall_state":
                self._last_views, self._seq = (self.view, frame["state"]), frame["seq"]
                self.on_state(frame["state"])

    def _follow(self, view: Json, events: list[Json]) -> bool:
        try:
            self.on_events(view, events)
        except ValueError as error:
            self.flaw(f"got events that do not fit its view ({error}): {events}")
            return False
        return True

    def _take_answer(self, frame: Json) -> None:
        future, answer = self._open.get(frame["id"]), frame.get("code", "ok")
        if future is None or (future.done() and not future.cancelled()):
            self.flaw(f"got a second answer: {frame}")
        elif not future.done():
            if answer == "unknown":
                self.view = None
            future.set_result(answer)
