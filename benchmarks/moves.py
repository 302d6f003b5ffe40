"""What a move costs, in turn with a Colyseus room under the same load."""

import argparse
import sys
from pathlib import Path
from statistics import median

from benchmarks.peer import SETUPS, Figures, counts, measure

TARGETS = {"cpuPer1000": 2.0, "p99": 1.5, "rssKbPerConn": 1.0}
"""For uvicorn at 25 rooms, in times Colyseus's."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, help="a folder with server.js and load.js, installed")
    parser.add_argument("--setups", nargs="+", choices=SETUPS, default=["uvicorn", "daphne"])
    parser.add_argument("--rooms", type=int, default=25)
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()

    runs: dict[str, list[Figures]] = {setup: [] for setup in ["colyseus", *args.setups]}
    for _ in range(args.runs):
        for setup, own in runs.items():
            own.append(measure(setup, args.peer, args.rooms))

    missed = []
    for setup in args.setups:
        for figure in "cpuPer1000", "p50", "p99", "rssKbPerConn":
            mine, peers = (median(run[figure] for run in runs[it]) for it in (setup, "colyseus"))
            print(f"{setup}, median {figure}: {mine} against {peers}, {mine / peers:.2f} times")
            judged = (setup, args.rooms) == ("uvicorn", 25) and figure in TARGETS
            if judged and mine > TARGETS[figure] * peers:
                missed.append(figure)
    if not all(counts(run) for own in runs.values() for run in own):
        sys.exit("Moves went unseen or sockets closed, so these runs do not count.")
    if missed:
        sys.exit(f"Targets missed: {', '.join(missed)}")


if __name__ == "__main__":
    main()
