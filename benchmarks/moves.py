"""What a move costs, in turn with a Colyseus room under the same load."""

import argparse
import json
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.peer import SETUPS, Figures, counts, measure

MOST_CPU = {"uvicorn": 1.4, "daphne": 1.7}
"""At 25 rooms, in times Colyseus's."""
MOST_RISE = 1.15
"""In times the CPU of the checkout that `--against` names."""
_MEASURE = (
    "import pathlib, sys; from benchmarks.peer import measure;"
    "measure(sys.argv[1], pathlib.Path(sys.argv[2]), int(sys.argv[3]))"
)


def measure_in(checkout: Path, setup: str, peer: Path, rooms: int) -> Figures:
    command = [sys.executable, "-c", _MEASURE, setup, str(peer.resolve()), str(rooms)]
    line = subprocess.check_output(command, cwd=checkout, text=True)
    print("other", line, end="", flush=True)
    figures: Figures = json.loads(line.partition(" ")[2])
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, help="a folder with server.js and load.js, installed")
    parser.add_argument("--setups", nargs="+", choices=SETUPS, default=list(MOST_CPU))
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="measure that too")
    parser.add_argument("--rooms", type=int, default=25)
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()

    cases: dict[str, Callable[[Path, int], Figures]] = {"colyseus": partial(measure, "colyseus")}
    for setup in args.setups:
        cases[setup] = partial(measure, setup)
        if args.against:
            cases[f"other {setup}"] = partial(measure_in, args.against, setup)
    runs: dict[str, list[Figures]] = {name: [] for name in cases}
    for _ in range(args.runs):
        for name, case in cases.items():
            runs[name].append(case(args.peer, args.rooms))

    cpu = {name: median(run["cpuPer1000"] for run in own) for name, own in runs.items()}
    missed = []
    for name, own in runs.items():
        others = {it: median(run[it] for run in own) for it in ("p50", "p99", "rssKbPerConn")}
        print(f"{name}: {cpu[name]} ms, {cpu[name] / cpu['colyseus']:.2f} times; {others}")
        if args.rooms == 25 and name in MOST_CPU and cpu[name] > MOST_CPU[name] * cpu["colyseus"]:
            missed.append(f"{name} against Colyseus")
        if cpu[name] > MOST_RISE * cpu.get(f"other {name}", cpu[name]):
            missed.append(f"{name} against {args.against}")
    if not all(counts(run) for own in runs.values() for run in own):
        sys.exit("Moves went unseen or sockets closed, so these runs do not count.")
    if missed:
        sys.exit(f"Targets missed: {', '.join(missed)}")


if __name__ == "__main__":
    main()
