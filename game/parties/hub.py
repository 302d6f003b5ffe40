"""Keeps this process's party sockets up to date.

Once a second it reads the log of changes and the seats, which is a few queries however many pages
are open. A commit, or word of one from another process, only makes it look sooner.
"""

import asyncio
import logging
from collections import defaultdict
from contextlib import suppress
from functools import partial
from math import inf
from typing import Any
from weakref import WeakKeyDictionary

from game.core.contract import Json, Refusal
from game.lobby.faces import faces
from game.parties import changes, limits, news, whereabouts
from game.parties.feed import Feed
from game.parties.models import Change
from game.parties.online import Online
from game.rooms import clock
from game.rooms.engine.runtime import Runtime
from game.rooms.limits import POLL_SECONDS, TokenBucket
from game.rooms.storage.database import UNAVAILABLE

log = logging.getLogger(__name__)
_GROUP = "parties"
_EVERYTHING = Change.STATE, Change.HISTORY, Change.NEWS
_hubs: "WeakKeyDictionary[Runtime, Hub]" = WeakKeyDictionary()


def hub_of(runtime: Runtime) -> "Hub":
    """It starts with the first socket, and ends with the runtime."""
    if runtime not in _hubs:
        _hubs[runtime] = Hub(runtime)
        runtime.background.start(_hubs[runtime].run())
    return _hubs[runtime]


class Hub:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._database = runtime, runtime.database
        self._loop = asyncio.get_running_loop()
        self._feeds: dict[int, set[Feed]] = {}
        self._writes: dict[int, TokenBucket] = {}
        self._stale: defaultdict[Feed, set[str]] = defaultdict(set)
        self._online = Online()
        self._where: whereabouts.Whereabouts = {}
        self._surveyed: set[int] = set()
        """The players whom `_where` covers."""
        self._last_change = 0
        self._read_at = self._surveyed_at = -inf
        self._wanted = asyncio.Event()
        self._next_round = asyncio.Event()

    def add(self, feed: Feed) -> None:
        if len(self._feeds.get(feed.player, ())) >= (most := limits.SOCKETS_PER_PLAYER):
            raise Refusal("too_many_sockets", f"A player may have {most} party sockets open.")
        self._feeds.setdefault(feed.player, set()).add(feed)
        self.mark_stale(feed, *_EVERYTHING)

    def remove(self, feed: Feed) -> None:
        self._stale.pop(feed, None)
        if self._has(feed):
            self._feeds[feed.player].remove(feed)
            if not self._feeds[feed.player]:
                del self._feeds[feed.player]
                self._online.left(feed.player, clock.now())

    def mark_stale(self, feed: Feed, *parts: str) -> None:
        if self._has(feed):
            self._stale[feed].update(parts)

    def may_write(self, player: int) -> bool:
        bucket = TokenBucket(limits.WRITES_PER_SECOND, limits.WRITE_BURST)
        return self._writes.setdefault(player, bucket).take(clock.now())

    async def catch_up(self) -> None:
        """Returns once all that is committed by now has been sent, or could not be read."""
        self._wanted.set()
        await self._next_round.wait()

    async def run(self) -> None:
        if not self._runtime.alone:
            self._runtime.background.start(self._listen())
        changes.committed.connect(self._on_commit)
        try:
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(POLL_SECONDS):
                        await self._wanted.wait()
                self._wanted.clear()
                await self._round()
        finally:
            changes.committed.disconnect(self._on_commit)
            del _hubs[self._runtime]

    async def _round(self) -> None:
        this_round, self._next_round = self._next_round, asyncio.Event()
        try:
            if self._feeds:
                await self._read_changes()
            if clock.now() - self._surveyed_at >= POLL_SECONDS:
                self._surveyed_at = clock.now()
                await self._survey()
            for feed in list(self._stale):
                await self._refresh(feed)
        except UNAVAILABLE:
            pass  # The runtime's poll logs the outage, and what is stale stays marked.
        except Exception:
            log.exception("parties could not be read")
        finally:
            this_round.set()

    async def _read_changes(self) -> None:
        # After a long pause the log may have been pruned, so all is read anew.
        if (now := clock.now()) - self._read_at > limits.CHANGES_KEPT.total_seconds() / 2:
            self._last_change = await self._database.read(changes.newest)
            for feed in self._all():
                self.mark_stale(feed, *_EVERYTHING)
        for pk, player, part in await self._database.read(
            partial(changes.since, self._last_change)
        ):
            self._last_change = pk
            for feed in self._feeds.get(player, ()):
                self.mark_stale(feed, part)
        self._read_at = now

    async def _refresh(self, feed: Feed) -> None:
        if not (parts := self._stale.pop(feed, None)):
            return
        try:
            circle, said = await self._database.read(partial(feed.read, parts))
            if circle and (unknown := circle.watched - self._surveyed):
                self._where |= await self._database.read(partial(whereabouts.of, unknown))
                self._surveyed |= unknown
            if Change.NEWS in parts:
                games = await self._database.read(partial(news.games_with, feed.player))
        except UNAVAILABLE:
            self.mark_stale(feed, *parts)
            raise
        feed.circle = circle
        if Change.STATE in parts:
            feed.send_state(self._where, self._online.players)
        feed.send_lines(said, whole=Change.HISTORY in parts)
        if Change.NEWS in parts:
            feed.send_news(games)

    async def _survey(self) -> None:
        """Show who has moved, come or gone."""
        watched = {player for feed in self._all() for player in feed.watched}
        where = await self._database.read(partial(whereabouts.of, watched)) if watched else {}
        moved = {it for it in watched if where.get(it) != self._where.get(it)}
        # A hero's look may have changed on the way.
        looks = await self._database.read(partial(faces, moved)) if moved else {}
        self._where, self._surveyed = where, watched
        moved |= self._online.update(self._feeds, now := clock.now())
        self._writes = {it: left for it, left in self._writes.items() if it in self._online.players}
        if (here := self._online.to_tell(now)) is not None:
            self._tell_others({"type": "party.online", "players": here})
        for feed in self._all() if moved else ():
            if feed.circle and (concerned := feed.watched & moved):
                feed.circle.faces |= {it: looks[it] for it in concerned if it in looks}
                feed.send_state(where, self._online.players)

    def _on_commit(self, **signal: Any) -> None:
        self._loop.call_soon_threadsafe(self._wanted.set)
        self._loop.call_soon_threadsafe(self._tell_others, {"type": "party.changed"})

    def _tell_others(self, message: Json) -> None:
        runtime = self._runtime
        if not (runtime.alone or runtime.stopping):
            message |= {"process": runtime.process}
            runtime.sender.soon(runtime.layer.group_send(_GROUP, message))

    async def _listen(self) -> None:
        layer, channel = self._runtime.layer, ""
        while True:
            try:
                if not channel:
                    await layer.group_add(_GROUP, fresh := await layer.new_channel())
                    channel = fresh
                message = await layer.receive(channel)
            except Exception:
                log.exception("the channel layer failed")
                await asyncio.sleep(POLL_SECONDS)
                continue
            if message["process"] == self._runtime.process:
                continue
            if message["type"] == "party.online":
                self._online.hear(message["process"], message["players"], clock.now())
            else:
                self._wanted.set()

    def _has(self, feed: Feed) -> bool:
        return feed in self._feeds.get(feed.player, ())

    def _all(self) -> list[Feed]:
        return [feed for feeds in self._feeds.values() for feed in feeds]
