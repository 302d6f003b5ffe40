"""SQL statements while 90 heroes stand, and while they walk, with the timed save on and off."""

import asyncio
from collections import Counter
from pathlib import Path

from benchmarks.pacing import PLAYERS, STEPS_A_SECOND, pace, pacers
from benchmarks.servers import serving

SECONDS = 9


async def measure(port: int, tokens: list[str], log: Path) -> None:
    async with pacers(port, tokens) as heroes:
        for steps in 0, SECONDS * STEPS_A_SECOND:
            await asyncio.to_thread(log.write_text, "")
            walking = asyncio.gather(*(pace(*hero, steps) for hero in heroes))
            await asyncio.sleep(SECONDS)
            taken = sum(await walking)
            threads = Counter((await asyncio.to_thread(log.read_text)).split())
            print(f"  {taken} steps: {dict(threads)}")


def main() -> None:
    for timer in "timer-off", "timer-on":
        print(timer)
        launcher = "-m", "benchmarks.counting_server", timer
        with serving(PLAYERS, launcher) as (site, server, tokens):
            asyncio.run(measure(server.port, tokens, site.folder / "statements.txt"))


if __name__ == "__main__":
    main()
