"""Hands a message straight to the members in this process, and uses Redis only for the others.

Like every layer it may lose messages. Unlike the stock ones it does not copy them, so neither the
sender nor a receiver may change one. It has only channels that `new_channel` made.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any
from uuid import uuid4

from channels.exceptions import ChannelFull
from channels.layers import BaseChannelLayer

if TYPE_CHECKING:
    from game.rooms.layer.redis import RedisBridge

log = logging.getLogger(__name__)
Message = dict[str, Any]


class LocalFirstChannelLayer(BaseChannelLayer):
    extensions = ["groups", "flush", "handlers"]

    def __init__(self, redis_url: str = "", prefix: str = "", capacity: int = 10_000) -> None:
        super().__init__(capacity=capacity)
        self.name = uuid4().hex
        self.groups: dict[str, set[str]] = {}
        """The members in this process."""
        self._queues: dict[str, asyncio.Queue[Message]] = {}
        self._handlers: defaultdict[str, dict[str, Callable[[Any], None]]] = defaultdict(dict)
        """By message type, and then by channel."""
        self.redis: RedisBridge | None = None
        if redis_url:
            from game.rooms.layer import redis  # It would slow every start.

            self.redis = redis.RedisBridge(self, redis_url, prefix)

    async def new_channel(self, prefix: str = "specific.") -> str:
        if self.redis:
            await self.redis.start()
        channel = f"{prefix}{self.name}!{uuid4().hex}"
        self._queues[channel] = asyncio.Queue(self.capacity)
        return channel

    def set_handler(self, channel: str, kind: str, handler: Callable[[Any], None]) -> None:
        """Have `group_send` call this for messages of that type, and not queue them."""
        self._handlers[kind][channel] = handler

    async def receive(self, channel: str) -> Message:
        try:
            return await self._queues[channel].get()
        except asyncio.CancelledError:
            # The API has no other sign that a consumer has ended.
            del self._queues[channel]
            for handlers in self._handlers.values():
                handlers.pop(channel, None)
            raise

    async def send(self, channel: str, message: Message) -> None:
        process = channel.partition("!")[0].rpartition(".")[2]
        if process != self.name:
            if self.redis:
                self.redis.send(process, channel, message)
        elif queue := self._queues.get(channel):
            if queue.full():
                raise ChannelFull(channel)
            queue.put_nowait(message)

    async def group_add(self, group: str, channel: str) -> None:
        self.require_valid_group_name(group)
        self.groups.setdefault(group, set()).add(channel)
        if self.redis:
            self.redis.announce(group, has_members=True)

    async def group_discard(self, group: str, channel: str) -> None:
        if members := self.groups.get(group):
            members.discard(channel)
            if not members:
                del self.groups[group]
                if self.redis:
                    self.redis.announce(group, has_members=False)

    async def group_send(self, group: str, message: Message) -> None:
        if self.redis:
            self.redis.group_send(group, message)
        await self.send_to_local_members(group, message)

    async def send_to_local_members(self, group: str, message: Message) -> None:
        handlers = self._handlers[message["type"]]
        for channel in tuple(self.groups.get(group, ())):
            if handler := handlers.get(channel):
                try:
                    handler(message)
                except Exception:
                    log.exception("a consumer failed on %s", message["type"])
            else:
                with suppress(ChannelFull):
                    await self.send(channel, message)

    async def flush(self) -> None:
        """Send what is left, and close the connections."""
        self.groups.clear()
        if self.redis:
            await self.redis.stop()
