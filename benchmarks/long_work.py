"""How players fare during each long job on a site with years of play, and what a profile costs.

The sites are made by `benchmarks.history`, in the temporary folder. Ten years need 12 GB there.
"""

import argparse
import asyncio
import os
import signal
import sys
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from math import inf
from pathlib import Path
from statistics import median
from time import monotonic, perf_counter, sleep

import psutil

from benchmarks.old_site import OldSite
from dungeons_site.loadtest.bots import BOTS
from dungeons_site.loadtest.bots.base import Venue
from dungeons_site.loadtest.bots.notes import Tally
from dungeons_site.loadtest.crowd import Crowd, games
from dungeons_site.loadtest.measuring import MIX, Latency
from dungeons_site.loadtest.site import MANAGE, Scene, Site

MOST_DELAY_MS, MOST_MEGABYTES, MOST_PROFILE_RATIO = 250, 300, 2
_QUIET_SECONDS, _PROFILE_LOADS = 20, 101

Job = Callable[[], Awaitable[float]]
"""Returns the peak memory of the process that did the work, in MB."""


async def command(site: Site, *arguments: str) -> float:
    process = await asyncio.create_subprocess_exec(
        sys.executable, *MANAGE, *arguments, env=site.env, stdout=asyncio.subprocess.DEVNULL
    )
    try:
        peak = await peak_megabytes(process.pid, process.wait())
    finally:
        if process.returncode is None:
            process.kill()
    if process.returncode:
        sys.exit(f"{arguments[0]} failed.")
    return peak


async def peak_megabytes(pid: int, work: Awaitable[object]) -> float:
    process, task, peak = psutil.Process(pid), asyncio.ensure_future(work), 0
    while not task.done():
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, process.memory_info().rss)
        await asyncio.wait([task], timeout=0.05)
    task.result()
    return peak / 1e6


async def beside_play(old: OldSite, players: int, archive: Path) -> list[str]:
    """Returns the targets that were missed."""
    accounts = old.site.stage(Scene(players))
    old.log_in("veteran0")
    old.serve()

    async def in_server(work: Callable[[], object]) -> float:
        return await peak_megabytes(old.server.process.pid, asyncio.to_thread(work))

    jobs: dict[str, Job] = {
        # The server starts on this by itself, as it does after an upgrade.
        "pruning": partial(in_server, old.await_pruning),
        "no job": partial(in_server, partial(sleep, _QUIET_SECONDS)),
        "audit": partial(command, old.site, "audit"),
        "backup": partial(command, old.site, "backup", str(archive)),
        "download": partial(in_server, old.download),
        "deletion": partial(in_server, old.delete_account),
    }
    venue, missed = Venue([old.server.port], seed=1), []
    bots = [BOTS[game](it, venue) for it, game in zip(accounts, games(MIX), strict=False)]
    async with Crowd() as crowd:
        await crowd.admit(bots)
        for name, job in jobs.items():
            venue.tally, started = (tally := Tally()), monotonic()
            peak = await job()
            took = monotonic() - started
            await asyncio.sleep(1)  # For the answers that it held up.
            delays = tally.answers + tally.broadcasts
            worst = 1000 * max(delays, default=inf)
            print(
                f"{name}: {took:.0f} s, {peak:.0f} MB; {Latency.of(delays)}, worst {worst:.0f} ms"
            )
            missed += [f"{name}: errors {dict(tally.errors)}"] * bool(tally.errors)
            missed += [f"{name}: delay"] * (worst > MOST_DELAY_MS)
            missed += [f"{name}: memory"] * (peak > MOST_MEGABYTES)
    return missed


def compare_profiles(young: OldSite, old: OldSite) -> list[str]:
    """Turn about, so that a change in the machine's speed falls on both."""
    for it in young, old:
        it.serve()
        it.await_pruning()
    times: dict[OldSite, list[float]] = {young: [], old: []}
    for _ in range(_PROFILE_LOADS):
        for it, taken in times.items():
            started = perf_counter()
            it.fetch("/players/veteran1/")
            taken.append(1000 * (perf_counter() - started))
    for it, taken in times.items():
        print(f"profile with {it.years:g} years: median {median(taken):.1f} ms")
    return ["profile"] * (median(times[old]) > MOST_PROFILE_RATIO * median(times[young]))


def restore(archive: Path, postgres: str) -> list[str]:
    """Nobody plays meanwhile, since it needs every server stopped."""
    with Site(postgres) as site:
        started = monotonic()
        peak = asyncio.run(command(site, "restore", str(archive)))
        print(f"restore: {monotonic() - started:.0f} s, {peak:.0f} MB")
    return ["restore: memory"] * (peak > MOST_MEGABYTES)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--years", type=float, default=10, help="the other profile has a tenth")
    parser.add_argument("--players", type=int, default=20, help="bots that play meanwhile")
    parser.add_argument("--server", choices=["daphne", "uvicorn"], default="daphne")
    parser.add_argument("--postgres", default="", metavar="URL", help="makes databases beside it")
    args = parser.parse_args()

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it clears up.
    with tempfile.TemporaryDirectory(prefix="dungeons-backup-") as folder:
        archive = Path(folder) / "site.backup"
        with Site(args.postgres) as large, Site(args.postgres) as small:
            old = OldSite(large, args.years, args.server)
            missed = asyncio.run(beside_play(old, args.players, archive))
            old.server.stop()
            missed += compare_profiles(OldSite(small, args.years / 10, args.server), old)
        missed += restore(archive, args.postgres)
    print(f"load average: {os.getloadavg()[0]:.1f}")
    if missed:
        sys.exit(f"Targets missed: {'; '.join(missed)}.")


if __name__ == "__main__":
    main()
