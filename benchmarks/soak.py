"""Players come and go in all three games. Then the server has to be as it was before.

"Before" is after a warm-up of the same play, since a first game fills caches and imports modules.
"""

import argparse
import asyncio
import os
import random
import secrets
import signal
import sys
from collections import Counter
from collections.abc import Sequence
from time import monotonic
from typing import NamedTuple
from urllib.request import ProxyHandler, Request, build_opener

from prometheus_client.parser import text_string_to_metric_families

from dungeons_site.loadtest.bots import BOTS
from dungeons_site.loadtest.bots.base import Venue
from dungeons_site.loadtest.bots.notes import Account, Tally
from dungeons_site.loadtest.crowd import Crowd
from dungeons_site.loadtest.measuring import Latency
from dungeons_site.loadtest.site import Scene, Server, Site

MIX = {"dungeon": 6, "duel": 3, "forest": 1}
STAY_SECONDS = 3, 60
VANISHING = 0.3
"""The share who go without a word."""
TARGET_GROWTH = 0.05
_DRAIN_SECONDS = 150


class Gauges(NamedTuple):
    players: int
    sockets: int
    rooms: int
    tasks: int
    files: int
    threads: int
    megabytes: float

    def __str__(self) -> str:
        return ", ".join(f"{value:g} {name}" for name, value in self._asdict().items())


class Soak:
    def __init__(self, server: Server, token: str, accounts: list[Account], seed: int) -> None:
        self._server, self._token, self._at_home = server, token, accounts
        self._chance = random.Random(seed)
        self.venue = Venue([server.port], seed)
        self.visits = Counter[str]()

    async def gauges(self) -> Gauges:
        url = f"http://127.0.0.1:{self._server.port}/metrics"
        request = Request(url, headers={"Authorization": f"Bearer {self._token}"})

        def read() -> str:
            with build_opener(ProxyHandler({})).open(request, timeout=30) as response:
                return str(response.read().decode())

        families = text_string_to_metric_families(await asyncio.to_thread(read))
        sums = {it.name: round(sum(sample.value for sample in it.samples)) for it in families}
        players, sockets, rooms, tasks = (sums[f"dungeons_{it}"] for it in Gauges._fields[:4])
        process, memory = self._server.process, round(self._server.megabytes(), 1)
        files, threads = process.num_fds(), process.num_threads()
        return Gauges(players, sockets, rooms, tasks, files, threads, memory)

    async def churn(self, players: int, minutes: float) -> Gauges:
        """Returns the gauges once everyone has gone."""
        ends_at = monotonic() + 60 * minutes
        async with Crowd() as crowd:
            places = asyncio.gather(*(self._keep_filled(crowd, ends_at) for _ in range(players)))
            while not places.done():
                await asyncio.wait([places], timeout=60)
                tally, self.venue.tally = self.venue.tally, Tally()
                figures = f"answers {Latency.of(tally.answers)}, errors {dict(tally.errors)}"
                print(f"  {await self.gauges()}; {figures}", flush=True)
            await places
        deadline = monotonic() + _DRAIN_SECONDS
        while (await self.gauges()).rooms and monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(2)
        await asyncio.sleep(5)
        # The least of a few, since a poll that is under way has tasks of its own.
        readings = [await asyncio.sleep(0.3, await self.gauges()) for _ in range(5)]
        return min(readings)

    async def _keep_filled(self, crowd: Crowd, ends_at: float) -> None:
        chance = self._chance
        await asyncio.sleep(chance.uniform(0, 5))
        while (left := ends_at - monotonic()) > 0:
            account = self._at_home.pop(chance.randrange(len(self._at_home)))
            [game] = chance.choices(list(MIX), list(MIX.values()))
            crowd.add(bot := BOTS[game](account, self.venue))
            self.visits[game] += 1
            await asyncio.sleep(min(left, chance.uniform(*STAY_SECONDS)))
            if chance.random() < VANISHING:
                await crowd.vanish(bot)
            else:
                await crowd.see_off(bot)
            self._at_home.append(account)


def leaks(before: Gauges, after: Gauges) -> Sequence[str]:
    counts = "players", "sockets", "rooms", "tasks"
    found = [name for name in counts if getattr(after, name) > getattr(before, name)]
    found += ["rooms that outlived the warm-up"] * bool(before.rooms)
    return found + ["memory"] * (after.megabytes > before.megabytes * (1 + TARGET_GROWTH))


async def _compare(soak: Soak, players: int, warm_up: float, minutes: float) -> Sequence[str]:
    print(f"cold: {await soak.gauges()}", flush=True)
    print(f"before: {(before := await soak.churn(players, warm_up))}", flush=True)
    soak.visits.clear()
    print(f"after: {(after := await soak.churn(players, minutes))}")
    print(f"visits: {dict(soak.visits)}; load average: {os.getloadavg()[2]:.1f}")
    return leaks(before, after)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--warm-up", type=float, default=3, help="in minutes")
    parser.add_argument("--players", type=int, default=40, help="at a time")
    parser.add_argument("--server", choices=["daphne", "uvicorn"], default="daphne")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it clears up.
    with Site() as site:
        site.env["METRICS_TOKEN"] = token = secrets.token_hex(16)
        # Many more than play at once, so that anything kept for each account would show.
        accounts = site.stage(Scene(players=25 * args.players, level=3))
        server = site.server(args.server)
        server.start()
        soak = Soak(server, token, accounts, args.seed)
        found = asyncio.run(_compare(soak, args.players, args.warm_up, args.minutes))
        log = server.log.read_text(errors="replace")
    if "Traceback" in log:
        sys.exit(f"The server had a fault:\n{log[log.index('Traceback') :][:4000]}")
    if found:
        sys.exit(f"Not back where they began: {', '.join(found)}.")


if __name__ == "__main__":
    main()
