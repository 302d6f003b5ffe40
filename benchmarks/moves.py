"""CPU a move, in turn with a Colyseus room under the same load. Needs Linux and two cores."""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from statistics import median

from benchmarks.servers import Server, running, site

TARGET_RATIO = 3.5
ON_CORE_0 = ["taskset", "-c", "0"]


def load(peer: Path, server: Server, rooms: int, *options: str) -> dict[str, float]:
    command = ["taskset", "-c", "1", "node", "load.js", "--rooms", str(rooms), *options]
    command += ["--port", str(server.port), "--pids", str(server.pid)]
    result: dict[str, float] = json.loads(subprocess.check_output(command, cwd=peer))
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, help="a folder with server.js and load.js, installed")
    parser.add_argument("--rooms", type=int, default=10)
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()

    ours, theirs = [], []
    for _ in range(args.runs):
        with running([*ON_CORE_0, "node", "server.js", "PORT", "state"], cwd=args.peer) as server:
            theirs.append(load(args.peer, server, args.rooms, "--client", "state"))
        print("Colyseus", theirs[-1], flush=True)
        with site(9 * args.rooms, [*ON_CORE_0, sys.executable, "manage.py"]) as (server, tokens):
            ours.append(load(args.peer, server, args.rooms, "--tokens", str(tokens)))
        print("Dungeons", ours[-1], flush=True)

    for figure in "cpuPer1000", "p50", "p99", "rssKbPerConn":
        mine, peers = (median(run[figure] for run in runs) for runs in (ours, theirs))
        print(f"median {figure}: {mine} against {peers}, {mine / peers:.2f} times")
        if figure == "cpuPer1000":
            ratio = mine / peers
    if any(run["unseenPct"] or run["closed"] for run in ours + theirs):
        sys.exit("Moves went unseen or sockets closed, so these runs do not count.")
    if ratio > TARGET_RATIO:
        sys.exit(f"The target of {TARGET_RATIO} times is missed.")


if __name__ == "__main__":
    main()
