"""A duellist that plays one match, against the computer or whoever is in the queue.

    pip install websockets
    python duel_bot.py ws://127.0.0.1:8000 TOKEN [easy|hard|queue]

It knows no rule of the game: `legal` lists its moves, and what each would do.
"""

import asyncio
import json
import sys
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, WebSocketException

FINAL_CLOSE_CODES = {4001, 4002, 4003, 4004, 4006}


def decide(state):
    """Plays the dearest card that does some good, then attacks, then ends the turn."""
    me, legal = state["players"][state["you"]], state["legal"]
    mine = {me["id"]} | {creature["id"] for creature in me["board"]}

    def worth(outcome):
        return sum(it["change"] if who in mine else -it["change"] for who, it in outcome.items())

    def best(targets):
        return max(targets, key=lambda target: worth(targets[target]))

    for card in sorted(me["hand"], key=lambda card: -card["cost"]):
        option = legal["cards"][card["id"]]
        if option["hindrance"]:
            continue
        play = {"type": "play_card", "card": card["id"], "reserve": option["reserve"] > 0}
        if card["type"] == "creature":
            return play
        if (targets := option["targets"]) and worth(targets[best(targets)]) > 0:
            return play | {"target": best(targets)}
    for attacker, targets in legal["attacks"].items():
        if targets:
            return {"type": "attack", "attacker": attacker, "target": best(targets)}
    return {"type": "end_turn"}


async def play(socket, opponent):
    """Returns True once the match has ended. It sends at most one command for each state."""
    state, waiting = None, False
    async for text in socket:
        match json.loads(text):
            case {"type": "hall_state" | "game_state", "state": state}:
                pass
            case {"type": "ok"}:
                waiting = False
            case {"type": "error", "message": message}:
                print(message, flush=True)
                waiting = False
            case {"type": "game_started", "match": match}:
                print("Playing match", match, flush=True)
            case {"type": "game_ended", "winner": winner}:
                print(f"{winner} won" if winner else "A draw", flush=True)
                return True
        if state and not waiting and (command := next_command(state, opponent)):
            await asyncio.sleep(0.1)  # A socket may send 20 frames a second.
            await socket.send(json.dumps(command | {"id": "move"}))
            state, waiting = None, True
    return False


def next_command(state, opponent):
    if state["match"]:
        return decide(state) if state["legal"] else None
    if opponent == "queue":
        return None if state["queued"] else {"type": "join_queue"}
    return {"type": "play_computer", "level": opponent}


async def main(url, token, opponent="easy"):
    headers = {"Authorization": f"Bearer {token}"}
    async for socket in connect(f"{url}/ws/duel/", additional_headers=headers):
        with suppress(ConnectionClosed):
            if await play(socket, opponent):
                return
        if socket.close_code in FINAL_CLOSE_CODES:
            return
        await asyncio.sleep(1)


if __name__ == "__main__":
    if len(sys.argv) < 3 or sys.argv[3:] not in ([], ["easy"], ["hard"], ["queue"]):
        sys.exit(__doc__)
    try:
        asyncio.run(main(*sys.argv[1:]))
    except WebSocketException as error:
        sys.exit(f"Check the address and the token: {error}")
    except KeyboardInterrupt:
        pass
