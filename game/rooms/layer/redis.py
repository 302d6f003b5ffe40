"""Carries the backend's messages to other processes in batches, over channels-redis.

Each process tells all others which groups have members in it, so a group with none elsewhere
costs no traffic. Nothing waits for Redis, which may fail, hang or lose a batch.
"""

import asyncio
import logging
from collections import defaultdict
from contextlib import suppress
from math import inf
from typing import TYPE_CHECKING, Any

from channels.exceptions import ChannelFull
from channels_redis.pubsub import RedisPubSubChannelLayer

from game.rooms import clock, limits
from game.rooms.engine.tasks import Tasks

if TYPE_CHECKING:
    from game.rooms.layer.backend import LocalFirstChannelLayer, Message

log = logging.getLogger(__name__)
_EVERYONE = "all"


class RedisBridge:
    def __init__(self, layer: "LocalFirstChannelLayer", url: str, prefix: str) -> None:
        self._layer = layer
        # The other Redis layer times out when idle, and drops messages at its capacity.
        self._redis: Any = RedisPubSubChannelLayer(hosts=[url], prefix=prefix)
        self._groups_of: dict[str, set[str]] = {}
        self._heard_at: dict[str, float] = {layer.name: clock.now()}
        """By process. Our own announcements come back too, which shows that Redis works."""
        self._batches: defaultdict[str, list[tuple[str, Any, Any]]] = defaultdict(list)
        self._has_batches = asyncio.Event()
        self._publishing = asyncio.Lock()
        self._failing = False
        self._reconnect_at = -inf
        self._tasks = Tasks()
        self._listener: asyncio.Task[None] | None = None

    @property
    def up(self) -> bool:
        silence = clock.now() - self._heard_at[self._layer.name]
        return not self._failing and silence < limits.SILENCE_SECONDS

    async def start(self) -> None:
        if not self._tasks:
            self._tasks.start(self._publish_forever())
            self._tasks.start(self._announce_forever())
            await self._connect()

    async def stop(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._publish(), limits.HICCUP_SECONDS)
        with suppress(Exception):
            await self._disconnect()
        await self._tasks.end()

    def send(self, process: str, channel: str, message: "Message") -> None:
        self._add(process, "send", channel, message)

    def group_send(self, group: str, message: "Message") -> None:
        for process, groups in self._groups_of.items():
            if group in groups:
                self._add(process, "group_send", group, message)

    def announce(self, group: str, has_members: bool) -> None:
        self._add(_EVERYONE, "group", group, has_members)

    def _add(self, process: str, kind: str, name: Any, value: Any) -> None:
        self._batches[process].append((kind, name, value))
        self._has_batches.set()

    async def _publish_forever(self) -> None:
        while True:
            await self._has_batches.wait()
            self._has_batches.clear()
            await self._publish()
            await asyncio.sleep(limits.BATCH_SECONDS)

    async def _publish(self) -> None:
        async with self._publishing:
            batches, self._batches = self._batches, defaultdict(list)
            try:
                # Announcements first, so that a reply to any of the rest finds its group.
                for process in sorted(batches, key=lambda it: it != _EVERYONE):
                    batch = {"type": "batch", "from": self._layer.name, "items": batches[process]}
                    async with asyncio.timeout(limits.REDIS_SECONDS):
                        await self._redis.group_send(process, batch)
            except Exception as error:
                self._fail(repr(error))
                self._reconnect_at = -inf

    async def _announce_forever(self) -> None:
        while True:
            self._add(_EVERYONE, "groups", None, list(self._layer.groups))
            await asyncio.sleep(limits.BEAT_SECONDS)
            for process in list(self._groups_of):
                if clock.now() - self._heard_at[process] > limits.RETURN_SECONDS:
                    del self._groups_of[process], self._heard_at[process]
            if not self.up:
                self._fail("it is silent")
                if clock.now() >= self._reconnect_at:
                    await self._connect()

    def _fail(self, why: str) -> None:
        if not self._failing:
            log.error("Redis is unavailable, and with it the rooms of other processes: %s", why)
        self._failing = True

    async def _connect(self) -> None:
        try:
            await self._disconnect()
            async with asyncio.timeout(limits.REDIS_SECONDS):
                channel = await self._redis.new_channel()
                for group in _EVERYONE, self._layer.name:
                    await self._redis.group_add(group, channel)
        except Exception as error:
            log.debug("Redis is still unavailable: %r", error)
        else:
            self._listener = self._tasks.start(self._listen(channel))
            # Not again before our announcement has had time to come back.
            self._reconnect_at = clock.now() + limits.REDIS_SECONDS

    async def _disconnect(self) -> None:
        # In this order, or the listener would wait for Redis to unsubscribe it.
        try:
            async with asyncio.timeout(limits.REDIS_SECONDS):
                await self._redis.flush()
        finally:
            if self._listener:
                self._listener.cancel()
                self._listener = None

    async def _listen(self, channel: str) -> None:
        while True:
            try:
                await self._receive(await self._redis.receive(channel))
            except Exception:
                log.exception("a batch from another process could not be read")
                await asyncio.sleep(0.1)

    async def _receive(self, batch: "Message") -> None:
        self._heard_at[sender := batch["from"]] = clock.now()
        if sender == self._layer.name:
            if self._failing:
                log.info("Redis is back")
            self._failing = False
            return
        groups = self._groups_of.setdefault(sender, set())
        for kind, name, value in batch["items"]:
            if kind == "group_send":
                await self._layer.send_to_local_members(name, value)
            elif kind == "send":
                with suppress(ChannelFull):
                    await self._layer.send(name, value)
            elif kind == "group":
                (groups.add if value else groups.discard)(name)
            else:
                groups.clear()
                groups.update(value)
