"""Reads busy sockets together, just before rooms broadcast, in place of waking for each packet.

A process that wakes finds its caches cold, which costs several times what a step does. This needs
epoll. Where there is none, the server goes on reading by itself.
"""

import asyncio
import os
import select
from contextlib import suppress
from functools import cache
from typing import Protocol

from game.rooms import clock, limits

_PACKET_BYTES = 1 << 16


class Source(Protocol):
    @property
    def descriptor(self) -> int | None:
        """None once the server is closing it, after which the number may be another file's."""

    def read_by_server(self, reads: bool) -> None: ...

    def take_packet(self, packet: bytes) -> None:
        """It raises nothing."""


def gather(source: Source) -> None:
    if hasattr(select, "epoll"):
        _gatherer().add(source)


def forget(source: Source) -> None:
    if hasattr(select, "epoll"):
        _gatherer().remove(source)


class Gatherer:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._poll = select.epoll()
        self._sources: dict[int, Source] = {}
        self._descriptors: dict[Source, int] = {}
        self._loop.add_reader(self._poll, self._wake)

    def add(self, source: Source) -> None:
        if (descriptor := source.descriptor) is not None:
            if closed := self._sources.get(descriptor):
                self.remove(closed)
            source.read_by_server(False)
            self._sources[descriptor], self._descriptors[source] = source, descriptor
            self._poll.register(descriptor, select.EPOLLIN)

    def remove(self, source: Source) -> None:
        if (descriptor := self._descriptors.pop(source, None)) is not None:
            del self._sources[descriptor]
            with suppress(OSError):  # Closing has done so.
                self._poll.unregister(descriptor)

    def _wake(self) -> None:
        """After a quiet spell, the first packet is read at once."""
        self._loop.remove_reader(self._poll)
        self._read_all()

    def _read_all(self) -> None:
        if not (ready := self._poll.poll(0, len(self._sources) + 1)):
            self._loop.add_reader(self._poll, self._wake)
            return
        now = clock.now()
        self._loop.call_later(clock.on_grid(now + limits.GRID_SECONDS) - now, self._read_all)
        for descriptor, _ in ready:
            if source := self._sources.get(descriptor):
                self._read(source)

    def _read(self, source: Source) -> None:
        if (descriptor := source.descriptor) is None:
            self.remove(source)
            return
        try:
            packet = os.read(descriptor, _PACKET_BYTES)
        except BlockingIOError:
            return
        except OSError:
            packet = b""
        if packet:
            source.take_packet(packet)
        else:
            self.remove(source)
            source.read_by_server(True)  # The server then sees the end of the stream.


_gatherer = cache(Gatherer)
