"""A process is alive while its `Process` row is fresh. Others take the rooms of one that is not."""

import asyncio
import logging
from datetime import timedelta
from functools import partial
from math import inf

from django.db import connection
from django.db.models.functions import Now

from game.rooms import clock, limits
from game.rooms.models import Process
from game.rooms.storage.database import UNAVAILABLE, Database

log = logging.getLogger(__name__)


class Heartbeat:
    """Each beat renews a lease on this process's rooms. One that is alone needs neither."""

    def __init__(self, name: str, database: Database, alone: bool) -> None:
        self._name, self._database, self._alone = name, database, alone
        self.others: dict[str, str] = {}
        """The channel of each other living process."""
        self._channel = ""
        self._lease_since = -inf
        self._lease_until = inf if alone else -inf
        self._beat_at = self._steady_since = -inf

    @property
    def has_lease(self) -> bool:
        return clock.now() < self._lease_until

    def lease_covers(self, checked_at: float) -> bool:
        """Whether a room that was ours at that time cannot have been taken since."""
        return checked_at >= self._lease_since and self.has_lease

    def declared_dead(self, process: str, seen_at: float) -> bool:
        """Whether a process that had a row at that time is known to have lost it."""
        return self._beat_at > seen_at and process not in self.others

    async def start(self, channel: str) -> None:
        self._channel = channel
        if self._alone:
            await self._database.write(Process.objects.all().delete)
        else:
            await self.beat()

    async def run(self) -> None:
        # From the event loop, so that a process whose loop hangs counts as dead.
        while not self._alone:
            await asyncio.sleep(limits.BEAT_SECONDS)
            try:
                await self.beat()
            except UNAVAILABLE:
                pass  # The poll reports it.
            except Exception:
                log.exception("a heartbeat failed")

    async def stop(self) -> None:
        if not self._alone:
            await self._database.beat(Process.objects.filter(pk=self._name).delete)

    async def beat(self) -> None:
        started = clock.now()
        if started - self._beat_at > 2.5 * limits.BEAT_SECONDS:
            self._steady_since = started
        # After an outage every row is old, and the others need time to renew theirs.
        steady = started - self._steady_since >= 1.5 * limits.BEAT_SECONDS
        self.others = await self._database.beat(partial(_beat, self._name, self._channel, steady))
        if not self.has_lease:
            self._lease_since = clock.now()
        self._beat_at, self._lease_until = started, started + limits.LEASE_SECONDS


def _beat(name: str, channel: str, declare_dead: bool) -> dict[str, str]:
    """By the database's clock, since machines' clocks differ."""
    if not Process.objects.filter(pk=name).update(beat_at=Now()):
        Process.objects.create(pk=name, channel=channel, beat_at=Now())
    late = Process.objects.filter(beat_at__lt=Now() - timedelta(seconds=limits.DEAD_SECONDS))
    for other in late.values_list("pk", flat=True) if declare_dead else ():
        if late.filter(pk=other).delete()[0]:
            log.warning("process %s has no heartbeat, and its rooms are taken over", other)
            _end_connections(other)
    return dict(Process.objects.exclude(pk=name).values_list("pk", "channel"))


def label_connections(process: str) -> None:
    """All that are opened from now on, so that whoever declares this process dead can end them."""
    if connection.vendor == "postgresql":
        options = connection.settings_dict["OPTIONS"]
        options["application_name"] = f"{options['application_name']:.40}{_label(process)}"


def _end_connections(process: str) -> None:
    """A process that froze in mid-statement, or in a page, would hold its locks for good."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = user"
                " AND datname = current_database() AND application_name LIKE %s",
                ["%" + _label(process)],
            )


def _label(process: str) -> str:
    return " " + process.rpartition(":")[2]
