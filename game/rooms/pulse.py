"""This process's heartbeat, by which others know that its rooms are in good hands."""

import asyncio
import logging
from datetime import timedelta
from functools import partial
from math import inf

from django.db import connection
from django.db.models.functions import Now

from game.rooms import clock, limits
from game.rooms.database import AWAY, Database
from game.rooms.models import Process

log = logging.getLogger(__name__)


class Pulse:
    """A process that is alone has no heartbeat, and is always sure of its rooms."""

    def __init__(self, name: str, database: Database, alone: bool) -> None:
        self._name, self._database, self._alone = name, database, alone
        self._sure_since = -inf
        self._sure_until = inf if alone else -inf
        self._beat_at = self._steady_since = -inf
        self._living: set[str] = set()

    @property
    def sure(self) -> bool:
        return clock.now() < self._sure_until

    def vouches(self, checked_at: float) -> bool:
        """Whether a room that was ours at that time cannot have been taken since."""
        return checked_at >= self._sure_since and self.sure

    def buried(self, process: str, seen_at: float) -> bool:
        """Whether a process that had a row at that time is known to have lost it."""
        return self._beat_at > seen_at and process not in self._living

    async def start(self) -> None:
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
            except AWAY:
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
        # After an outage every heartbeat is old, and the others need time to show that they live.
        steady = started - self._steady_since >= 1.5 * limits.BEAT_SECONDS
        self._living = await self._database.beat(partial(_beat, self._name, bury=steady))
        if not self.sure:
            self._sure_since = clock.now()
        self._beat_at, self._sure_until = started, started + limits.LEASE_SECONDS


def _beat(name: str, bury: bool) -> set[str]:
    """By the database's clock, since machines' clocks differ. Returns who is alive."""
    if not Process.objects.filter(pk=name).update(beat_at=Now()):
        Process.objects.create(pk=name, beat_at=Now())
    late = Process.objects.filter(beat_at__lt=Now() - timedelta(seconds=limits.DEAD_SECONDS))
    for other in late.values_list("pk", flat=True) if bury else ():
        if late.filter(pk=other).delete()[0]:
            log.warning("process %s has no heartbeat, and its rooms are taken over", other)
            _end_connections(other)
    return set(Process.objects.values_list("pk", flat=True))


def sign_connections(process: str) -> None:
    """All that are opened from now on, so that whoever buries this process can end them."""
    if connection.vendor == "postgresql":
        options = connection.settings_dict["OPTIONS"]
        options["application_name"] = f"{options['application_name']:.40}{_signature(process)}"


def _end_connections(process: str) -> None:
    """A process that froze in mid-statement, or in a page, would hold its locks for good."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = user"
                " AND datname = current_database() AND application_name LIKE %s",
                ["%" + _signature(process)],
            )


def _signature(process: str) -> str:
    return " " + process.rpartition(":")[2]
