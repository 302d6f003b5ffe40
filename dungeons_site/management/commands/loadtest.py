import asyncio
import os
import signal
from argparse import ArgumentTypeError
from typing import Any

import msgspec
import psutil
from django.core.management import CommandError, CommandParser

from dungeons_site.loadtest.bots import BOTS
from dungeons_site.loadtest.crowd import Stuck
from dungeons_site.loadtest.measuring import MIX, MOST_P99_MS, Figures, climb
from dungeons_site.loadtest.site import Scene, Site, SiteError
from dungeons_site.management.base import SiteCommand
from dungeons_site.management.simulating import whole

MOST_PLAYERS = 2000
_LEVEL = 3
"""Of the bots' heroes: the least at which they may go down from the first map."""
_BOTS_BUSY_PERCENT = 80


def _mix(text: str) -> dict[str, int]:
    mix = {}
    for part in text.split(","):
        game, equals, share = part.strip().partition("=")
        if game not in BOTS:
            raise ArgumentTypeError(f"{game!r} is none of {', '.join(BOTS)}")
        mix[game] = whole(0, 1000)(share) if equals else 1
    if not any(mix.values()):
        raise ArgumentTypeError("every share is 0")
    return mix


def _postgres_url(text: str) -> str:
    if not text.startswith(("postgres://", "postgresql://")):
        raise ArgumentTypeError("it must look like postgres://USER:PASSWORD@HOST/NAME")
    return text


class Command(SiteCommand):
    help = "Start a temporary site, let bots play all three games on it, and report how it fares."

    def add_arguments(self, parser: CommandParser) -> None:
        add, players = parser.add_argument, whole(1, MOST_PLAYERS)
        add("--players", type=players, default=100, help="by default 100")
        add("--seconds", type=whole(1, 3600), default=20, help="to measure for, by default 20")
        shares = ",".join(f"{game}={share}" for game, share in MIX.items())
        add("--mix", type=_mix, default=MIX, help=f"the games' shares, by default {shares}")
        add("--server", choices=["daphne", "uvicorn"], default="daphne")
        add("--seed", type=whole(0, 10**18), default=1, help="of the bots' choices")
        add(
            "--search",
            type=players,
            metavar="STEP",
            help=f"add STEP players at a time, until p99 is past {MOST_P99_MS} ms",
        )
        add(
            "--postgres",
            type=_postgres_url,
            metavar="URL",
            help="a server on which to create a database, which is dropped at the end",
        )
        add("--redis", metavar="URL", help="a Redis that no site is using")
        add("--pin", action="store_true", help="keep the server to one core, the bots to another")
        add("--json", action="store_true", help="print the figures as JSON")

    def handle(self, *args: Any, players: int, search: int | None, **options: Any) -> None:
        sizes = range(players, MOST_PLAYERS + 1, search) if search else [players]
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it clears up.
        try:
            rounds = self._run(list(sizes), options)
        except (SiteError, Stuck) as error:
            raise CommandError(error) from None
        except KeyboardInterrupt:
            raise CommandError("Stopped.") from None
        most = max((it.players for it in rounds if it.held), default=0)
        if options["json"]:
            report = {"version": 1} | {name: options[name] for name in ("server", "mix", "seed")}
            report |= {"rounds": rounds, "most_players": most if search else None}
            self.stdout.write(msgspec.json.encode(report).decode())
        elif search:
            self.stdout.write(f"The most players at p99 <= {MOST_P99_MS} ms with no errors: {most}")

    def _run(self, sizes: list[int], options: dict[str, Any]) -> list[Figures]:
        cores = _two_cores() if options["pin"] else None
        _allow_many_sockets()
        with Site(options["postgres"] or "", options["redis"] or "") as site:
            accounts = site.stage(Scene(sizes[-1], _LEVEL))
            server = site.server(options["server"])
            server.start(core=cores[0] if cores else None)
            if cores:
                psutil.Process().cpu_affinity([cores[1]])
            tell = (lambda _: None) if options["json"] else self._tell
            mix, seconds, seed = options["mix"], options["seconds"], options["seed"]
            return asyncio.run(climb(server, accounts, sizes, mix, seconds, seed, tell))

    def _tell(self, it: Figures) -> None:
        def listed(counts: dict[str, int]) -> str:
            return ", ".join(f"{name} {count}" for name, count in counts.items()) or "none"

        lines = [
            f"{it.players} players for {it.seconds} s: {it.commands_a_second} commands a second",
            f"  done        {listed(it.commands)}",
            f"  refused     {listed(it.refusals)}",
            f"  errors      {listed(it.errors)}",
            f"  answers     {it.answers}",
            f"  broadcasts  {it.broadcasts}",
            f"  server      {it.server_cpu_percent}% of a core, {it.server_megabytes} MB",
            f"  bots        {it.bots_cpu_percent}% of a core",
        ]
        if it.forest_slowdown > 1:
            lines.append(f"  The Forest ran up to {it.forest_slowdown} times slower.")
        if it.bots_cpu_percent > _BOTS_BUSY_PERCENT:
            lines.append("  The bots were short of CPU, so some of the delay is their own.")
        self.stdout.write("\n".join(lines))
        self.stdout.flush()


def _two_cores() -> list[int]:
    cores = psutil.Process().cpu_affinity() if hasattr(psutil.Process, "cpu_affinity") else []
    if not cores or len(cores) < 2:
        raise CommandError("--pin needs two cores, on Linux or Windows.")
    return cores[:2]


def _allow_many_sockets() -> None:
    """The server inherits the limit."""
    if os.name == "posix":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * MOST_PLAYERS if hard == resource.RLIM_INFINITY else min(hard, 2 * MOST_PLAYERS)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
