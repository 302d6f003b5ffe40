"""The most pacing players that one core holds, with 99% of moves seen within 100 ms."""

import argparse
from pathlib import Path
from subprocess import CalledProcessError

from benchmarks.peer import SEATS, SETUPS, counts, measure

P99_MS = 100


def holds(setup: str, peer: Path, rooms: int) -> bool:
    try:
        figures = measure(setup, peer, rooms)
    except CalledProcessError:  # Not all could join.
        return False
    return counts(figures) and figures["p99"] <= P99_MS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, help="a folder with server.js and load.js, installed")
    parser.add_argument("setup", choices=SETUPS)
    parser.add_argument("--start", type=int, default=150, help="the rooms to try first")
    parser.add_argument("--step", type=int, default=25, help="rooms between tries")
    parser.add_argument("--most", type=int, default=600, help="rooms at which to give up")
    args = parser.parse_args()

    held: dict[int, bool] = {}
    rooms = args.start
    while 0 < rooms <= args.most and rooms not in held:
        held[rooms] = holds(args.setup, args.peer, rooms)
        rooms += args.step if held[rooms] else -args.step
    most = max((rooms for rooms in held if held[rooms]), default=0)
    print(f"{args.setup} holds {most * SEATS} players, in steps of {args.step * SEATS}")


if __name__ == "__main__":
    main()
