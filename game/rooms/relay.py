"""This process's one member in each room's group. It hands envelopes out to local sockets.

A channel layer may fail, hang, or lose a message without a word. So no room waits for it, and an
envelope of ours that does not come back from the group in time is handed out all the same.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from channels.layers import get_channel_layer

from game.rooms import clock, limits
from game.rooms.outbox import Envelope
from game.rooms.wire import Wire

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Audience:
    owner: int = 0
    wires: dict[str, Wire] = field(default_factory=dict)
    following: dict[str, Wire] = field(default_factory=dict)
    """Those that have had a state, and so can make sense of events."""
    onward: dict[str, Callable[[str], None]] = field(default_factory=dict)


class _Published(NamedTuple):
    number: int
    overdue_at: float
    envelope: Envelope


class Relay:
    def __init__(self) -> None:
        self._layer: Any = get_channel_layer()
        self._channel = ""
        self._rooms: dict[str, _Audience] = {}
        self._member_of: set[str] = set()
        self._errands: asyncio.Queue[tuple[str, _Published | None]] = asyncio.Queue()
        """A room whose membership to put right, and then perhaps an envelope to send."""
        self._count = 0
        self._unheard: deque[_Published] = deque()
        self._alarm: asyncio.TimerHandle | None = None

    async def open(self) -> None:
        self._channel = await self._layer.new_channel()

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._listen())
                tasks.create_task(self._run_errands())
        finally:
            self._catch_up(self._count)

    def attach(self, room_id: str, socket: str, wire: Wire, onward: Callable[[str], None]) -> None:
        """Call before asking for the state, so that no event falls between the two.

        `onward` is called with the next room's id if this one passes the socket's player on.
        """
        if room_id not in self._rooms:
            self._rooms[room_id] = _Audience()
            self._errands.put_nowait((room_id, None))
        self._rooms[room_id].wires[socket] = wire
        self._rooms[room_id].onward[socket] = onward

    def detach(self, room_id: str, socket: str) -> None:
        audience = self._rooms[room_id]
        del audience.wires[socket], audience.onward[socket]
        audience.following.pop(socket, None)
        if not audience.wires:
            del self._rooms[room_id]
            self._errands.put_nowait((room_id, None))

    def publish(self, envelope: Envelope) -> None:
        self._count += 1
        published = _Published(self._count, clock.now() + limits.ECHO_SECONDS, envelope)
        self._unheard.append(published)
        if self._errands.qsize() < limits.QUEUED_BROADCASTS:
            self._errands.put_nowait((envelope["room"], published))
        if self._alarm is None:
            self._hand_out_overdue()

    def tell_locally(self, envelope: Envelope) -> None:
        """Not by group, but still after all that was published."""
        self._catch_up(self._count)
        self._hand_out(envelope)

    async def _run_errands(self) -> None:
        failing = False
        while True:
            room_id, published = await self._errands.get()
            try:
                await self._join_or_leave(room_id)
                if published:
                    stamp = {"sender": self._channel, "number": published.number}
                    await self._layer.group_send(_group(room_id), {**published.envelope, **stamp})
            except Exception as error:
                if not failing:
                    log.error("room %s could not broadcast: %r", room_id, error)
                failing = True
                self._catch_up(self._count)
            else:
                if failing and published:
                    log.info("broadcasts work again")
                    failing = False

    async def _join_or_leave(self, room_id: str) -> None:
        if room_id in self._rooms and room_id not in self._member_of:
            await self._layer.group_add(_group(room_id), self._channel)
            self._member_of.add(room_id)
        elif room_id in self._member_of and room_id not in self._rooms:
            self._member_of.remove(room_id)
            await self._layer.group_discard(_group(room_id), self._channel)

    async def _listen(self) -> None:
        while True:
            try:
                message = await self._layer.receive(self._channel)
                if message.get("sender") == self._channel:
                    self._catch_up(message["number"])
                else:
                    self._receive(message)
            except Exception:
                log.exception("an envelope could not be received")
                await asyncio.sleep(0.1)

    def _catch_up(self, number: int) -> None:
        """Hand out our own envelopes up to this one: in order, and none twice."""
        while self._unheard and self._unheard[0].number <= number:
            self._receive(self._unheard.popleft().envelope)

    def _hand_out_overdue(self) -> None:
        self._alarm, now = None, clock.now()
        while self._unheard and self._unheard[0].overdue_at <= now:
            self._receive(self._unheard.popleft().envelope)
        if self._unheard:
            wait = self._unheard[0].overdue_at - now
            self._alarm = asyncio.get_running_loop().call_later(wait, self._hand_out_overdue)

    def _receive(self, envelope: Envelope) -> None:
        audience = self._rooms.get(envelope["room"])
        if audience and envelope["owner"] >= audience.owner:
            audience.owner = envelope["owner"]
            try:
                self._hand_out(envelope)
            except Exception:
                log.exception("an envelope of room %s could not be delivered", envelope["room"])

    def _hand_out(self, envelope: Envelope) -> None:
        audience = self._rooms.get(envelope["room"])
        if audience is None:
            return
        if public := envelope["public"]:
            private = envelope["private"]
            for socket, wire in audience.following.items():
                wire.send(private.get(socket, public))
        for frame, unheard_by in envelope["chat"]:
            for socket, wire in audience.following.items():
                if socket not in unheard_by:
                    wire.send(frame)
        for socket, payload, is_state in envelope["direct"]:
            if not (target := audience.wires.get(socket)):
                continue
            if isinstance(payload, bytes):
                target.send(payload)
            elif isinstance(payload, int):
                target.close(payload)
            else:
                audience.following.pop(socket, None)
                audience.onward[socket](payload)
            if is_state:
                audience.following[socket] = target
        for socket, frame in envelope["streams"]:
            if follower := audience.following.get(socket):
                follower.send(frame, binary=True)


def _group(room_id: str) -> str:
    return f"room.{room_id}"
