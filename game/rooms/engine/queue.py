"""What a room can be sent, and the queue that its task sleeps on."""

import asyncio
from collections import deque
from dataclasses import dataclass
from math import inf
from typing import Any

import msgspec

from game.core.contract import Command, Errand
from game.rooms import clock

_TIMER_SLACK = 0.001
"""uvloop's timers may be this early, and a room that woke early would spin."""


class Client(msgspec.Struct, frozen=True):
    """A session as its room knows it."""

    session: str
    player: int
    name: str
    since: float = msgspec.field(default_factory=clock.now)
    """When the socket opened, which also tells it from the player's others."""
    attempt: int = 0
    """Rises each time that the socket joins a room."""


class Join(msgspec.Struct, tag=True):
    client: Client
    watch: bool
    resume: bool = False
    """It wants the seat that it had, and takes neither a new one nor another tab's."""


class Release(msgspec.Struct, tag=True):
    """The player gives up their seat, to sit down in another room."""

    client: Client


Request = Join | Release


@dataclass(slots=True)
class Asked:
    request: Request
    remote: bool


@dataclass(slots=True)
class Submitted:
    session: str
    command: Command
    at: float


@dataclass(slots=True)
class Dropped:
    session: str
    cut_off: bool
    """The servers lost touch with it, so the player may still be there."""


@dataclass(slots=True)
class Kick:
    player: int


@dataclass(slots=True)
class ErrandDone:
    errand: Errand
    outcome: asyncio.Future[Any]


class SeatNewcomers:
    """Another room has passed players to this one."""


class ApplyEffects:
    pass


class ContentChanged:
    pass


class CheckOwner:
    pass


class Stop:
    pass


_Signal = SeatNewcomers | ApplyEffects | ContentChanged | CheckOwner | Stop
Item = Asked | Submitted | Dropped | Kick | ErrandDone | _Signal


class RoomQueue:
    """Cheaper than `wait_for(queue.get())`, which makes a timer for every item."""

    def __init__(self) -> None:
        self.waiting: deque[Item] = deque()
        self._loop = asyncio.get_running_loop()
        self._sleeper: asyncio.Future[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = inf
        self._batch_until = 0.0

    def put(self, item: Item) -> None:
        self.waiting.append(item)
        self.wake()

    def put_command(self, item: Submitted) -> None:
        self.waiting.append(item)
        if item.at >= self._batch_until:
            self.wake()

    async def wait(self, until: float, batch_until: float) -> None:
        """Sleep until there is an item or it is `until`. It may return early.

        Commands gather until `batch_until`, since waking costs more than a step does.
        """
        if self.waiting:
            return
        self._batch_until = batch_until
        when = min(until, batch_until) if clock.now() < batch_until else until
        if when < self._timer_at:
            self.cancel_timer()
            self._timer_at = when
            self._timer = self._loop.call_later(when - clock.now() + _TIMER_SLACK, self._on_timer)
        self._sleeper = self._loop.create_future()
        await self._sleeper

    def wake(self) -> None:
        if self._sleeper and not self._sleeper.done():
            self._sleeper.set_result(None)

    def cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._timer_at = None, inf

    def _on_timer(self) -> None:
        self._timer, self._timer_at = None, inf
        self.wake()
