"""The faults, and how long play stands still after each."""

import asyncio
import random
import signal
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from time import monotonic

from benchmarks.faults.cluster import Cluster, restart
from dungeons_site.loadtest.bots import Bot
from dungeons_site.loadtest.crowd import Stuck, until
from dungeons_site.loadtest.site import Server

KINDS = "kill", "freeze", "term", "redis", "postgres", "postgres-crash", "cut"
PATIENCE = 90


@dataclass
class Fault:
    kind: str
    away: float
    """How long Redis or PostgreSQL was down."""
    pause: float
    """The longest that any bot went unanswered. A frozen process's own bots do not count."""
    sockets_lost: int
    """By bots whose process and connection were not touched."""


def schedule(kinds: Sequence[str], chance: random.Random) -> Iterator[str]:
    """Each round has every kind once."""
    while True:
        yield from chance.sample(kinds, len(kinds))


class Havoc:
    def __init__(self, cluster: Cluster, bots: list[Bot], chance: random.Random) -> None:
        self._cluster, self._bots, self._chance = cluster, bots, chance

    async def wreak(self, kind: str) -> Fault:
        """Returns once all is mended and every bot plays again."""
        await self._spread_out()
        await asyncio.sleep(self._chance.uniform(0.3, 1.3))
        victim = await self._pick_owner()
        seconds_away = self._chance.uniform(0, 2)
        some = self._chance.sample(self._bots, len(self._bots) // 2)
        sockets = {bot: bot.sockets_opened for bot in self._bots}
        for bot in self._bots:
            bot.longest_wait = 0
        hit = [bot for bot in self._bots if bot.port == victim.port]
        started, away = monotonic(), 0.0
        match kind:
            case "kill":
                await asyncio.to_thread(victim.kill)
                await asyncio.to_thread(victim.start)
            case "term":
                if status := await asyncio.to_thread(victim.stop):
                    raise Stuck(f"A server exited with status {status} on SIGTERM.")
                await asyncio.to_thread(victim.start)
            case "freeze":
                await self._freeze(victim)
            case "cut":
                for bot in (hit := some):
                    bot.cut()
            case _:
                backend, how = {
                    "redis": (self._cluster.redis, signal.SIGKILL),
                    "postgres": (self._cluster.postgres, signal.SIGINT),
                    "postgres-crash": (self._cluster.postgres, signal.SIGQUIT),
                }[kind]
                await restart(backend, how, seconds_away)
                hit, away = [], monotonic() - started
        await self.all_served()
        timed = [bot for bot in self._bots if kind != "freeze" or bot not in hit]
        # A runner takes a new socket for each run.
        spared = [bot for bot in self._bots if bot not in hit and bot.game != "forest"]
        lost = sum(bot.sockets_opened > sockets[bot] for bot in spared)
        return Fault(kind, away, max(bot.longest_wait for bot in timed), lost)

    async def all_served(self) -> None:
        """Twice, since a first answer may have been on its way before the fault."""
        for _ in range(2):
            await self._served_since(monotonic())

    async def _served_since(self, moment: float) -> None:
        def waiting() -> list[str]:
            return [str(bot) for bot in self._bots if bot.served_at < moment]

        try:
            await until(lambda: not waiting(), PATIENCE, "play to resume")
        except Stuck as error:
            raise Stuck(f"{error} Not served: {', '.join(waiting())}") from None

    async def _spread_out(self) -> None:
        """After a process has died, all sockets are on the other."""
        ports = [it.port for it in self._cluster.servers]
        bots = self._chance.sample(self._bots, len(self._bots))
        for port, other in ports, ports[::-1]:
            here = [bot for bot in bots if bot.port == port]
            for bot in here[len(bots) * 3 // 5 :]:
                bot.cut(then_to=other)
        await self.all_served()

    async def _pick_owner(self) -> Server:
        servers = self._chance.sample(self._cluster.servers, 2)
        return servers[0] if await self._cluster.rooms_of(servers[0].process.pid) else servers[1]

    async def _freeze(self, victim: Server) -> None:
        victim.process.suspend()
        try:
            deadline = monotonic() + PATIENCE
            while rooms := await self._cluster.rooms_of(victim.process.pid):
                if monotonic() > deadline:
                    raise Stuck(f"Nobody took {', '.join(rooms)} from a frozen process.")
                await asyncio.sleep(0.25)
            # The new owners get ahead, so that anything the old one wrote would do harm.
            await asyncio.sleep(1.5)
        finally:
            victim.process.resume()
