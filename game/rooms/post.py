"""Messages between processes, by the channel layer: each process is the one member of its group.

The layer may fail, hang or lose a message without a word. So nothing waits for it, and a process
knows that it can be reached only by hearing from itself.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from math import inf
from typing import Any

from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers

from game.core.contract import Json
from game.rooms import clock, limits

log = logging.getLogger(__name__)
_ECHO = "rooms.echo"


class Post:
    def __init__(self, process: str, receive: Callable[[Json], None]) -> None:
        self._process, self._receive = process, receive
        # A layer of our own, since it is flushed to start afresh.
        self._layer: Any = channel_layers.make_backend(DEFAULT_CHANNEL_LAYER)
        self._listener: asyncio.Task[None] | None = None
        self._outgoing: deque[tuple[str, Callable[[], Json]]] = deque()
        self._to_send, self._sent = asyncio.Event(), asyncio.Event()
        self._heard_at = clock.now()
        self._failing = False
        self._failed_at = -inf
        self._patient_until = -inf
        """Starting afresh before an echo has had its time would never end."""

    @property
    def works(self) -> bool:
        return not self._failing and clock.now() - self._heard_at < limits.SILENCE_SECONDS

    def lately_failed(self) -> bool:
        """Whether other processes' sockets may not have found their way back yet."""
        return not self.works or clock.now() - self._failed_at < limits.RETURN_SECONDS

    async def open(self) -> None:
        await self.close()
        async with asyncio.timeout(limits.REDIS_SECONDS):
            channel = await self._layer.new_channel()
            await self._layer.group_add(_group(self._process), channel)
        self._listener = asyncio.create_task(self._listen(channel))

    async def close(self) -> None:
        # In this order, or the listener would wait for Redis to unsubscribe it.
        try:
            async with asyncio.timeout(limits.REDIS_SECONDS):
                await self._layer.flush()
        finally:
            if self._listener:
                self._listener.cancel()
                self._listener = None

    def send(self, process: str, compose: Callable[[], Json]) -> None:
        """`compose` is called as late as can be, so that one message carries all that has come."""
        self._outgoing.append((process, compose))
        self._sent.clear()
        self._to_send.set()

    async def drain(self) -> None:
        if self._outgoing or self._to_send.is_set():
            await self._sent.wait()

    async def send_forever(self) -> None:
        while True:
            await self._to_send.wait()
            try:
                for _ in range(len(self._outgoing)):
                    process, compose = self._outgoing.popleft()
                    async with asyncio.timeout(limits.REDIS_SECONDS):
                        await self._layer.group_send(_group(process), compose())
            except Exception as error:
                self._fail(repr(error))
                self._patient_until = -inf
                while self._outgoing:  # Their numbers are used up, so the loss will show.
                    self._outgoing.popleft()[1]()
            if not self._outgoing:
                self._to_send.clear()
                self._sent.set()
            await asyncio.sleep(limits.POST_SECONDS)

    async def mend_forever(self) -> None:
        while True:
            self.send(self._process, lambda: {"type": _ECHO})
            await asyncio.sleep(limits.BEAT_SECONDS)
            if not self.works:
                self._fail("it is silent")
            if self._failing and clock.now() >= self._patient_until:
                try:
                    await self.open()
                    self._patient_until = clock.now() + limits.REDIS_SECONDS
                except Exception as error:
                    log.debug("Redis is still away: %r", error)

    def _fail(self, why: str) -> None:
        if not self._failing:
            log.error("Redis is away, and with it the rooms of other processes: %s", why)
        self._failing, self._failed_at = True, clock.now()

    async def _listen(self, channel: str) -> None:
        while True:
            try:
                if (message := await self._layer.receive(channel))["type"] != _ECHO:
                    self._receive(message)
                    continue
                if self._failing:
                    log.info("Redis is back")
                self._heard_at, self._failing = clock.now(), False
            except Exception:
                log.exception("a message from another process could not be taken")
                await asyncio.sleep(0.1)


def _group(process: str) -> str:
    return "process." + process.rpartition(":")[2]
