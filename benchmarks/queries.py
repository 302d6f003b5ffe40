"""SQL statements while 90 heroes stand, and while they walk, with the timed save on and off."""

import asyncio
import json
import sys
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.servers import site

PLAYERS, SECONDS, STEPS_A_SECOND = 90, 9, 5
WAYS = [
    ("east", "west", 1, 0),
    ("west", "east", -1, 0),
    ("south", "north", 0, 1),
    ("north", "south", 0, -1),
]


async def way_to_pace(socket: ClientConnection) -> tuple[str, str]:
    state = json.loads(await socket.recv())["state"]
    hero = next(it for it in state["heroes"] if it["slot"] == state["you"]["slot"])
    rows = state["map"]["rows"]
    floor = {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "."}
    return next((a, b) for a, b, dx, dy in WAYS if (hero["x"] + dx, hero["y"] + dy) in floor)


async def pace(socket: ClientConnection, way: tuple[str, str], steps: int) -> int:
    """Returns how many steps the server confirmed."""
    for step in range(steps):
        await socket.send(json.dumps({"type": "move", "direction": way[step % 2], "id": step}))
        await asyncio.sleep(1 / STEPS_A_SECOND)
    answers: list[str] = []
    while len(answers) < steps:
        if (kind := json.loads(await socket.recv())["type"]) in ("ok", "error"):
            answers.append(kind)
    return answers.count("ok")


async def measure(port: int, tokens: list[str], log: Path) -> None:
    async with AsyncExitStack() as stack:
        heroes = []
        for token in tokens:
            headers = {"Authorization": f"Bearer {token}"}
            url = f"ws://127.0.0.1:{port}/ws/dungeon/"
            opening = connect(url, additional_headers=headers, proxy=None, max_queue=None)
            socket = await stack.enter_async_context(opening)
            heroes.append((socket, await way_to_pace(socket)))
        await asyncio.sleep(2)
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
        launcher = [sys.executable, "-m", "benchmarks.counting_server", timer]
        with site(PLAYERS, launcher) as (server, file):
            tokens = file.read_text().split()[1::2]
            asyncio.run(measure(server.port, tokens, file.with_name("statements.txt")))


if __name__ == "__main__":
    main()
