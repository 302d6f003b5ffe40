"""How long another room waits while hard computers play, on a real server."""

import asyncio
import json
import random
import sys
from statistics import quantiles
from time import perf_counter

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.servers import serving
from game.core.contract import Json
from game.duel.content.decks import READY

SECONDS = 60
BYSTANDERS = 4
PING_SECONDS = 0.07
TARGET_MS = 50
FORMATS: list[Json] = [
    {"format": "draft"},
    *({"format": "constructed", "deck": it.cards} for it in READY.values()),
]


def socket(port: int, game: str, token: str) -> connect:
    headers = {"Authorization": f"Bearer {token}"}
    return connect(f"ws://127.0.0.1:{port}/ws/{game}/", additional_headers=headers, proxy=None)


async def ask(connection: ClientConnection, command: Json) -> Json | None:
    """Returns the last state that came before the answer."""
    await connection.send(json.dumps(command | {"id": 1}))
    state = None
    while (frame := json.loads(await connection.recv())).get("id") != 1:
        state = frame.get("state", state)
    return state


async def stand_by(port: int, token: str, waits: list[float]) -> None:
    async with socket(port, "dungeon", token) as connection:
        await ask(connection, {"type": "ping"})
        while True:
            await asyncio.sleep(random.uniform(PING_SECONDS, 1.2 * PING_SECONDS))
            sent = perf_counter()
            await ask(connection, {"type": "ping"})
            waits.append(1000 * (perf_counter() - sent))


def next_command(state: Json, terms: Json) -> Json | None:
    """It plays what it can, so that the computer has a board to think about."""
    if not state["match"] or state["result"]:
        return {"type": "play_computer", "level": "hard"} | terms
    if offer := state.get("draft", {}).get("offer"):
        return {"type": "pick", "card": offer[0]["card"]}
    if state["players"][state["you"]]["swapping"]:
        return {"type": "mulligan"}
    if not (legal := state["legal"]):
        return None
    for card, it in legal["cards"].items():
        if not it["hindrance"]:
            target = next(iter(it["targets"] or ()), None)
            return {"type": "play_card", "card": card, "target": target, "reserve": True}
    return {"type": "auto_attack" if legal["attacks"] else "end_turn"}


async def duel(port: int, token: str, terms: Json, turns: set[tuple[str, int]]) -> None:
    async with socket(port, "duel", token) as connection:
        while True:
            await asyncio.sleep(random.uniform(0.2, 0.4))
            state = await ask(connection, {"type": "debug_state"})
            if state and (command := next_command(state, terms)):
                await ask(connection, command)
            elif state:
                turns.add((state["match"], state["turn"]))


async def measure(port: int, tokens: list[str], formats: list[Json]) -> float:
    waits, turns = list[float](), set[tuple[str, int]]()
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(stand_by(port, it, waits)) for it in tokens[:BYSTANDERS]]
        await asyncio.sleep(2)
        waits.clear()
        for token, terms in zip(tokens[BYSTANDERS:], formats, strict=False):
            tasks.append(group.create_task(duel(port, token, terms, turns)))
        await asyncio.sleep(SECONDS)
        for task in tasks:
            task.cancel()
    print(
        f"{len(formats)} matches, {len(turns)} turns of the computer's, {len(waits)} pings: "
        f"p99 {quantiles(waits, n=100)[-1]:.0f} ms, worst {max(waits):.0f} ms"
    )
    if formats and not turns:
        sys.exit("The computer took no turn.")
    return max(waits)


def main() -> None:
    with serving(BYSTANDERS + len(FORMATS)) as (_, server, tokens):
        asyncio.run(measure(server.port, tokens, []))
        worst = asyncio.run(measure(server.port, tokens, FORMATS))
    if worst > TARGET_MS:
        sys.exit(f"The target of {TARGET_MS} ms is missed.")


if __name__ == "__main__":
    main()
