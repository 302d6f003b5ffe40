"""What a room can be sent, and the queue that its task sleeps on."""

import asyncio
from collections import deque
from dataclasses import dataclass
from math import inf
from typing import Any

import msgspec

from game.core.contract import Command, Errand
from game.rooms import clock

_GRAIN = 0.001
"""uvloop's timers may be this early, and a room that woke early would spin."""


class Visitor(msgspec.Struct, frozen=True):
    socket: str
    """New each time that a connection joins a room, so that nothing late is taken for current."""
    player: int
    name: str
    since: float = msgspec.field(default_factory=clock.now)
    """When the connection opened, which also tells it from the player's others."""
    attempt: int = 0
    """How many times that connection has joined a room before."""


class Join(msgspec.Struct, tag=True):
    visitor: Visitor
    watch: bool
    resume: bool = False
    """It is after the seat that it had, and takes neither a new one nor another tab's."""


class Release(msgspec.Struct, tag=True):
    """A player asks for their seat back, to sit down in another room."""

    visitor: Visitor


class Dropped(msgspec.Struct, tag=True):
    socket: str
    cut_off: bool = False
    """Its process fell silent, so the player may be there still."""


@dataclass(slots=True)
class Order:
    socket: str
    command: Command
    at: float
    """When it came."""


@dataclass(slots=True)
class Kick:
    player: int


@dataclass(slots=True)
class ErrandDone:
    errand: Errand
    outcome: asyncio.Future[Any]


class PlayersWait:
    """Another room has passed them to this one."""


class LettersWait:
    pass


class ContentChanged:
    pass


class MayBeOusted:
    pass


class Stop:
    pass


Request = Join | Release
_Signal = PlayersWait | LettersWait | ContentChanged | MayBeOusted | Stop
Mail = Request | Order | Dropped | Kick | ErrandDone | _Signal


class Mailbox:
    """Cheaper than `wait_for(queue.get())`, which makes a timer for every message."""

    def __init__(self) -> None:
        self.waiting: deque[Mail] = deque()
        self._loop = asyncio.get_running_loop()
        self._sleeper: asyncio.Future[None] | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = inf
        self._dozes_until = 0.0

    def put(self, mail: Mail) -> None:
        self.waiting.append(mail)
        self._wake()

    def put_order(self, order: Order) -> None:
        self.waiting.append(order)
        if order.at >= self._dozes_until:
            self._wake()

    async def wait(self, until: float, doze_until: float) -> None:
        """Sleep until there is mail or it is `until`. It may return early.

        Orders are left to gather until `doze_until`, since waking costs more than a step does.
        """
        if self.waiting:
            return
        self._dozes_until = doze_until
        self._set_alarm(min(until, doze_until) if clock.now() < doze_until else until)
        self._sleeper = self._loop.create_future()
        await self._sleeper

    def _set_alarm(self, when: float) -> None:
        if when < self._alarm_at:
            self.silence()
            self._alarm_at = when
            self._alarm = self._loop.call_later(when - clock.now() + _GRAIN, self._ring)

    def silence(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self._alarm_at = None, inf

    def _ring(self) -> None:
        self._alarm, self._alarm_at = None, inf
        self._wake()

    def _wake(self) -> None:
        if self._sleeper and not self._sleeper.done():
            self._sleeper.set_result(None)
