"""CPU a move on the default map and on a 128 by 128 one with 1,000 minions."""

import asyncio
import random
import sys
from statistics import median

from benchmarks.pacing import PLAYERS, STEPS_A_SECOND, pace, pacers
from benchmarks.servers import serving
from dungeons_site.loadtest.site import Server, Site

SIDE, MINIONS, TREASURES = 128, 1000, 300
SECONDS, RUNS = 10, 5


def large_map() -> str:
    """A hall of pillars, stocked by a fixed seed."""
    marks = ["#" if x % 3 == y % 3 == 1 else "." for y in range(SIDE) for x in range(SIDE)]
    floor = [index for index, mark in enumerate(marks) if mark == "."]
    for number, index in enumerate(random.Random(1).sample(floor, MINIONS + TREASURES)):
        marks[index] = "M" if number < MINIONS else "T"
    return "\n".join("".join(marks[y * SIDE : (y + 1) * SIDE]) for y in range(SIDE))


def enlarge_default_map(site: Site) -> None:
    (file := site.folder / "large.txt").write_text(large_map())
    site.manage("import_map", str(file), "--slug", "default").check_returncode()


async def milliseconds_a_move(server: Server, tokens: list[str]) -> float:
    async with pacers(server.port, tokens) as heroes:
        before, steps = server.cpu_seconds(), SECONDS * STEPS_A_SECOND
        taken = sum(await asyncio.gather(*(pace(*hero, steps) for hero in heroes)))
        if taken != steps * len(heroes):
            sys.exit("Steps were refused, so this run does not count.")
        return 1000 * (server.cpu_seconds() - before) / taken


def main() -> None:
    costs: dict[str, list[float]] = {"default": [], "large": []}
    for _ in range(RUNS):
        for name, runs in costs.items():
            with serving(PLAYERS) as (site, server, tokens):
                if name == "large":
                    enlarge_default_map(site)
                runs.append(asyncio.run(milliseconds_a_move(server, tokens)))
            print(f"{name}: {runs[-1]:.3f} ms", flush=True)
    default, large = map(median, costs.values())
    print(f"medians: {large:.3f} ms against {default:.3f} ms, {large / default:.2f} times")


if __name__ == "__main__":
    main()
