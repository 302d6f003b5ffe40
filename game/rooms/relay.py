"""This process's one member in each room's group. It hands envelopes out to local sockets."""

import asyncio
import logging
from dataclasses import dataclass, field
from typing import Any, cast

from channels.layers import get_channel_layer

from game.rooms.outbox import Envelope
from game.rooms.wire import Wire

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Audience:
    owner: int = 0
    wires: dict[str, Wire] = field(default_factory=dict)
    following: dict[str, Wire] = field(default_factory=dict)
    """Those that have had a state, and so can make sense of events."""


class Relay:
    def __init__(self) -> None:
        self._layer: Any = get_channel_layer()
        self._channel = ""
        self._rooms: dict[str, _Audience] = {}

    async def open(self) -> None:
        self._channel = await self._layer.new_channel()

    async def run(self) -> None:
        while True:
            try:
                self.receive(cast(Envelope, await self._layer.receive(self._channel)))
            except Exception:
                log.exception("an envelope could not be delivered")
                await asyncio.sleep(0.1)

    async def attach(self, room_id: str, socket: str, wire: Wire) -> None:
        """Call before asking for the state, so that no event falls between the two."""
        self._rooms.setdefault(room_id, _Audience()).wires[socket] = wire
        await self._layer.group_add(_group(room_id), self._channel)

    async def detach(self, room_id: str, socket: str) -> None:
        audience = self._rooms[room_id]
        del audience.wires[socket]
        audience.following.pop(socket, None)
        if not audience.wires:
            del self._rooms[room_id]
            await self._layer.group_discard(_group(room_id), self._channel)

    async def publish(self, envelope: Envelope) -> None:
        try:
            await self._layer.group_send(_group(envelope["room"]), envelope)
        except Exception as error:
            # What it tells of is committed, so the room plays on.
            log.error("room %s could not broadcast: %r", envelope["room"], error)
            self.receive(envelope)

    def receive(self, envelope: Envelope) -> None:
        audience = self._rooms.get(envelope["room"])
        if audience and envelope["owner"] >= audience.owner:
            audience.owner = envelope["owner"]
            self.hand_out(envelope)

    def hand_out(self, envelope: Envelope) -> None:
        audience = self._rooms.get(envelope["room"])
        if audience is None:
            return
        if public := envelope["public"]:
            private = envelope["private"]
            for socket, wire in audience.following.items():
                wire.send(private.get(socket, public))
        for frame in envelope["chat"]:
            for wire in audience.following.values():
                wire.send(frame)
        for socket, payload, is_state in envelope["direct"]:
            if not (target := audience.wires.get(socket)):
                continue
            if isinstance(payload, int):
                target.close(payload)
            else:
                target.send(payload)
            if is_state:
                audience.following[socket] = target


def _group(room_id: str) -> str:
    return f"room.{room_id}"
