"""One load, of rooms of nine who pace, on this site or on a Colyseus room.

The servers share core 0 and the load generator has core 1, so this needs Linux and two cores.
"""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import psutil

from benchmarks.servers import running
from dungeons_site.loadtest.site import Scene, Site
from tests.harness.backends import Postgres, Redis

SEATS = 9
Figures = dict[str, float]


def counts(figures: Figures) -> bool:
    return not figures["unseenPct"] and not figures["closed"]


def _load(peer: Path, port: int, pids: list[int], rooms: int, *options: str) -> Figures:
    command = ["taskset", "-c", "1", "node", "load.js", "--rooms", str(rooms), *options]
    command += ["--port", str(port), "--pids", ",".join(map(str, pids))]
    figures: Figures = json.loads(subprocess.check_output(command, cwd=peer))
    return figures


def _colyseus(peer: Path, rooms: int) -> Figures:
    with running(["node", "server.js", "PORT", "state"], cwd=peer) as server:
        return _load(peer, server.port, [server.pid], rooms, "--client", "state")


def _tokens(site: Site, rooms: int) -> Path:
    accounts = site.stage(Scene(players=SEATS * rooms))
    file = site.folder / "tokens.txt"
    file.write_text("".join(f"{it.name} {it.token}\n" for it in accounts))
    return file


def _stock(peer: Path, rooms: int, kind: str) -> Figures:
    """By the server's own command, to show what `serve` gains."""
    command = [sys.executable, "-m", kind, "--port", "PORT", "dungeons_site.asgi:application"]
    with Site() as site:
        tokens = _tokens(site, rooms)
        with running(command, env=site.env) as server:
            return _load(peer, server.port, [server.pid], rooms, "--tokens", str(tokens))


def _site(peer: Path, rooms: int, kind: str, backed: bool = False, far: bool = False) -> Figures:
    """If `backed`, on Redis and PostgreSQL, whose CPU counts too.

    If `far`, every room runs in one process and every socket is on another.
    """
    with ExitStack() as stack:
        backends = [stack.enter_context(it()) for it in ([Postgres, Redis] if backed else [])]
        site = stack.enter_context(Site(*(it.url for it in backends)))
        tokens = _tokens(site, rooms)
        servers = [site.server(kind) for _ in range(1 + far)]
        for server in servers:
            server.start()
        if far:
            # The seats outlive these sockets, and keep the rooms where they are.
            _load(peer, servers[1].port, [], rooms, "--tokens", str(tokens), "--seconds", "0.2")
        pids = [it.process.pid for it in [*servers, *reversed(backends)]]
        if backed:
            # Each server's writer has connected by now, for its first chores.
            pids += [it.pid for it in psutil.Process(backends[0].process.pid).children()]
        return _load(peer, servers[0].port, pids, rooms, "--tokens", str(tokens))


SETUPS: dict[str, Callable[[Path, int], Figures]] = {
    "colyseus": _colyseus,
    "uvicorn": partial(_site, kind="uvicorn"),
    "daphne": partial(_site, kind="daphne"),
    "uvicorn-stock": partial(_stock, kind="uvicorn"),
    "daphne-stock": partial(_stock, kind="daphne"),
    "uvicorn-backed": partial(_site, kind="uvicorn", backed=True),
    "daphne-backed": partial(_site, kind="daphne", backed=True),
    "uvicorn-far": partial(_site, kind="uvicorn", backed=True, far=True),
}


def measure(setup: str, peer: Path, rooms: int) -> Figures:
    os.sched_setaffinity(0, {0})  # Every server inherits it.
    figures = SETUPS[setup](peer, rooms)
    print(setup, json.dumps(figures), flush=True)
    return figures
