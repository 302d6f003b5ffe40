"""Figures for a stretch of play, and the search for the most players that a server holds."""

import asyncio
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from math import ceil
from time import monotonic, process_time

import msgspec

from dungeons_site.loadtest.bots import BOTS
from dungeons_site.loadtest.bots.base import Venue
from dungeons_site.loadtest.bots.notes import Account, Tally
from dungeons_site.loadtest.crowd import Crowd, games
from dungeons_site.loadtest.site import Server, SiteError

MOST_P99_MS = 100
MIX = {"dungeon": 16, "duel": 3, "forest": 1}
_SETTLE_SECONDS = 2


class Latency(msgspec.Struct):
    count: int
    p50_ms: float | None
    p99_ms: float | None

    @classmethod
    def of(cls, seconds: Sequence[float]) -> "Latency":
        ranked = sorted(seconds)

        def at(share: float) -> float | None:
            return round(1000 * ranked[ceil(share * len(ranked)) - 1], 1) if ranked else None

        return cls(len(ranked), at(0.5), at(0.99))

    def __str__(self) -> str:
        return f"p50 {self.p50_ms} ms, p99 {self.p99_ms} ms" if self.count else "none"


class Figures(msgspec.Struct):
    players: int
    seconds: float
    commands_a_second: float
    commands: dict[str, int]
    answers: Latency
    broadcasts: Latency
    refusals: dict[str, int]
    errors: dict[str, int]
    forest_slowdown: float
    server_cpu_percent: float
    server_megabytes: float
    bots_cpu_percent: float

    @property
    def held(self) -> bool:
        worst = max(self.answers.p99_ms or 0, self.broadcasts.p99_ms or 0)
        return bool(self.answers.count) and worst <= MOST_P99_MS and not self.errors


async def measure(crowd: Crowd, venue: Venue, server: Server, seconds: float) -> Figures:
    venue.tally = tally = Tally()
    started, theirs, ours = monotonic(), server.cpu_seconds(), process_time()
    await asyncio.sleep(seconds)
    if server.process.poll() is not None:
        raise SiteError(f"The server exited with status {server.process.returncode}.")
    venue.tally, took = Tally(), monotonic() - started
    return Figures(
        players=len(crowd.bots),
        seconds=round(took, 1),
        commands_a_second=round(len(tally.answers) / took, 1),
        commands=dict(tally.done.most_common()),
        answers=Latency.of(tally.answers),
        broadcasts=Latency.of(tally.broadcasts),
        refusals=dict(tally.refusals.most_common()),
        errors=dict(tally.errors.most_common()),
        forest_slowdown=tally.slowdown,
        server_cpu_percent=round(100 * (server.cpu_seconds() - theirs) / took, 1),
        server_megabytes=round(server.megabytes(), 1),
        bots_cpu_percent=round(100 * (process_time() - ours) / took, 1),
    )


async def climb(
    server: Server,
    accounts: list[Account],
    sizes: Sequence[int],
    mix: Mapping[str, int],
    seconds: float,
    seed: int,
    tell: Callable[[Figures], None],
) -> list[Figures]:
    """Grow the crowd through `sizes` for as long as the server holds it."""
    venue, rounds = Venue([server.port], seed), []
    newcomers: Iterator[tuple[Account, str]] = zip(accounts, games(mix), strict=False)
    async with Crowd() as crowd:
        for size in sizes:
            more = islice(newcomers, size - len(crowd.bots))
            await crowd.admit([BOTS[game](account, venue) for account, game in more])
            await asyncio.sleep(_SETTLE_SECONDS)
            # In a search, one hiccup of the machine's is not the end.
            for _ in range(2 if len(sizes) > 1 else 1):
                rounds.append(figures := await measure(crowd, venue, server, seconds))
                tell(figures)
                if figures.held:
                    break
            else:
                break
    return rounds
