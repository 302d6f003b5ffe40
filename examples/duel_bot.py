"""A duellist that plays one match, against the computer or whoever is in the queue.

    pip install websockets
    python duel_bot.py ws://127.0.0.1:8000 TOKEN [easy|hard|queue] [classic|constructed|draft]

It knows no rule of the game: `legal` lists its moves, and what each would do. In a constructed
match it plays the first deck that the site lists for it.
"""

import asyncio
import json
import sys
from contextlib import suppress
from urllib.request import Request, urlopen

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
        if not (targets := option["targets"]):
            return play
        if card["type"] == "creature" or worth(targets[best(targets)]) > 0:
            return play | {"target": best(targets)}
    for attacker, targets in legal["attacks"].items():
        if targets:
            return {"type": "attack", "attacker": attacker, "target": best(targets)}
    return {"type": "end_turn"}


async def play(socket, request):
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
        if state and not waiting and (command := next_command(state, request)):
            await asyncio.sleep(0.1)  # A socket may send 20 frames a second.
            await socket.send(json.dumps(command | {"id": "move"}))
            state, waiting = None, True
    return False


def next_command(state, request):
    if not state["match"]:
        return None if state["queued"] else request
    me = state["players"][state["you"]]
    if offer := state.get("draft", {}).get("offer"):
        sturdiest = max(offer, key=lambda card: card["attack"] + card["health"] - 2 * card["cost"])
        return {"type": "pick", "card": sturdiest["card"]}
    if me["swapping"] and not state["result"]:
        return {"type": "mulligan", "cards": [it["id"] for it in me["hand"] if it["cost"] > 3]}
    return decide(state) if state["legal"] else None


def first_deck(url, headers):
    with urlopen(Request(f"http{url.removeprefix('ws')}/api/v1/decks", headers=headers)) as answer:
        return json.load(answer)[0]["cards"]


async def main(url, token, opponent="easy", format="classic"):
    headers = {"Authorization": f"Bearer {token}"}
    request = {"type": "join_queue", "format": format}
    if opponent != "queue":
        request |= {"type": "play_computer", "level": opponent}
    if format == "constructed":
        request["deck"] = first_deck(url, headers)
    async for socket in connect(f"{url}/ws/duel/", additional_headers=headers):
        with suppress(ConnectionClosed):
            if await play(socket, request):
                return
        if socket.close_code in FINAL_CLOSE_CODES:
            return
        await asyncio.sleep(1)


if __name__ == "__main__":
    allowed = ("easy", "hard", "queue"), ("classic", "constructed", "draft")
    choices = zip(sys.argv[3:], allowed, strict=False)
    if not 3 <= len(sys.argv) <= 5 or any(word not in words for word, words in choices):
        sys.exit(__doc__)
    try:
        asyncio.run(main(*sys.argv[1:]))
    except (WebSocketException, OSError) as error:
        sys.exit(f"Check the address and the token: {error}")
    except KeyboardInterrupt:
        pass
