"""A hero that loots treasure and fights the minions that it can beat, until you stop it.

    pip install websockets
    python dungeon_bot.py ws://127.0.0.1:8000 TOKEN

To stay short it asks for the state before each command. A busier bot would apply the events.
"""

import asyncio
import json
import sys
from collections import deque
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, WebSocketException

STEPS = {"north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0)}
BACKPACK = 10
FINAL_CLOSE_CODES = {4001, 4002, 4003, 4004, 4006}


def decide(state):
    """The next command, or None to wait."""
    you = state["you"]
    me = next(hero for hero in state["heroes"] if hero["slot"] == you["slot"])
    if me["health"] == 0 or me["target"]:
        return None  # The dead return, and a fight goes on, by themselves.
    for item in you["backpack"]:
        if is_useful(item, you):
            return {"type": "use", "item": item["id"]}
    if len(you["backpack"]) >= BACKPACK:
        return {"type": "drop", "item": you["backpack"][0]["id"]}

    errands = {}
    for minion in state["minions"]:
        blow = state["odds"]["minion_levels"][str(minion["level"])]
        # A fight that would cost less than half of the health that is left.
        if 2 * minion["health"] * blow["takes"] < you["health"] * blow["deals"]:
            errands[minion["x"], minion["y"]] = {"type": "attack", "minion": minion["id"]}
    for treasure in state["treasures"]:
        if treasure["item"] is None:  # A chest, and not something that a hero put down.
            errands[treasure["x"], treasure["y"]] = {"type": "pick_up"}
    return towards_nearest(errands, (me["x"], me["y"]), state["map"]["rows"])


def is_useful(item, you):
    if item["level"] > you["level"]:
        return False
    if item["kind"] == "weapon":
        return not you["weapon"] or item["attack"] > you["weapon"]["attack"]
    return item["kind"] == "health_potion" and you["health"] < you["max_health"] / 2


def towards_nearest(errands, start, rows):
    """The errand on this tile, or else the first step of the shortest way to one."""
    floor = {(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile == "."}
    ways = deque([(start, None)])
    while ways:
        (x, y), first_step = ways.popleft()
        if (x, y) in errands:
            return first_step or errands[x, y]
        for direction, (dx, dy) in STEPS.items():
            if (tile := (x + dx, y + dy)) in floor:
                floor.remove(tile)
                ways.append((tile, first_step or {"type": "move", "direction": direction}))
    return None


async def play(socket):
    """Looks and acts in turn: each answer prompts the next command."""

    async def send(command):
        await socket.send(json.dumps(command | {"id": command["type"]}))

    state = None
    async for text in socket:
        match json.loads(text):
            case {"type": "game_state", "state": fresh}:
                if state is None:
                    print("Entered", fresh["map"]["name"], flush=True)
                    await send({"type": "debug_state"})
                state = fresh
            case {"type": "events", "events": events}:
                tell(events, state["you"]["slot"])
            case {"type": "ok", "id": "debug_state"} if command := decide(state):
                await send(command)
            case {"type": "error", "id": None, "message": message}:
                print(message, flush=True)
            case {"type": "ok" | "error"}:
                await asyncio.sleep(0.12)  # A socket may send 20 frames a second.
                await send({"type": "debug_state"})


def tell(events, slot):
    for event in events:
        if event["kind"] == "picked_up" and event["slot"] == slot:
            print("Found", event["item"]["name"], flush=True)
        elif event["kind"] == "minion_died" and event["by"] == {"hero": slot}:
            print("Slew a minion", flush=True)


async def main(url, token):
    headers = {"Authorization": f"Bearer {token}"}
    async for socket in connect(f"{url}/ws/dungeon/", additional_headers=headers):
        with suppress(ConnectionClosed):
            await play(socket)
        if socket.close_code in FINAL_CLOSE_CODES:
            return
        await asyncio.sleep(1)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        asyncio.run(main(*sys.argv[1:]))
    except WebSocketException as error:
        sys.exit(f"Check the address and the token: {error}")
    except KeyboardInterrupt:
        pass
