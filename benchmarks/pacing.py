"""Heroes who walk to and fro."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from websockets.asyncio.client import ClientConnection, connect

Pacer = tuple[ClientConnection, tuple[str, str]]
PLAYERS, STEPS_A_SECOND = 90, 5
_WAYS = [
    ("east", "west", 1, 0),
    ("west", "east", -1, 0),
    ("south", "north", 0, 1),
    ("north", "south", 0, -1),
]


async def _way_to_pace(socket: ClientConnection) -> tuple[str, str]:
    state = json.loads(await socket.recv())["state"]
    hero = next(it for it in state["heroes"] if it["slot"] == state["you"]["slot"])
    rows = state["map"]["rows"]
    floor = {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "."}
    return next((a, b) for a, b, dx, dy in _WAYS if (hero["x"] + dx, hero["y"] + dy) in floor)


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


@asynccontextmanager
async def pacers(port: int, tokens: list[str]) -> AsyncIterator[list[Pacer]]:
    """Connected, and past the saves that arriving causes."""
    async with AsyncExitStack() as stack:
        heroes = []
        for token in tokens:
            headers = {"Authorization": f"Bearer {token}"}
            url = f"ws://127.0.0.1:{port}/ws/dungeon/"
            opening = connect(url, additional_headers=headers, proxy=None, max_queue=None)
            socket = await stack.enter_async_context(opening)
            heroes.append((socket, await _way_to_pace(socket)))
        await asyncio.sleep(2)
        yield heroes
