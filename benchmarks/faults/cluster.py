"""Two `serve` processes over a PostgreSQL and a Redis, and the ways to break them."""

import asyncio
import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psycopg

from dungeons_site.loadtest.site import Server, Site
from tests.harness.backends import Postgres, Redis


@dataclass
class Cluster:
    site: Site
    servers: list[Server]
    postgres: Any
    redis: Any

    def rows(self, query: str, *values: object) -> list[tuple[Any, ...]]:
        with psycopg.connect(self.site.database_url) as connection:
            return connection.execute(query, values or None).fetchall()

    async def rooms_of(self, pid: int) -> list[str]:
        """Those with players that the process owns."""
        query = """
            SELECT DISTINCT room.id FROM rooms_room room JOIN rooms_seat ON room_id = room.id
            WHERE split_part(process, ':', 2) = %s
        """
        return [room for (room,) in await asyncio.to_thread(self.rows, query, str(pid))]

    async def start(self) -> None:
        await asyncio.gather(*(asyncio.to_thread(it.start) for it in self.servers))


async def restart(backend: Any, how: signal.Signals, seconds_away: float) -> None:
    backend.process.send_signal(how)
    await asyncio.to_thread(backend.process.wait, 60)
    await asyncio.sleep(seconds_away)
    await asyncio.to_thread(backend.start)


@contextmanager
def cluster(kind: str, launcher: Sequence[str], logs: Path) -> Iterator[Cluster]:
    """Its servers are not yet started."""
    with Postgres() as postgres, Redis() as redis, Site(postgres.url, redis.url) as site:
        servers = [site.server(kind, launcher, logs / f"serve-{name}.log") for name in "ab"]
        yield Cluster(site, servers, postgres, redis)
