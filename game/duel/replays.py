"""The names in a stored replay."""

from collections.abc import Mapping

import msgspec

from game.core.contract import Json
from game.duel import models, saved
from game.lobby.traces import NAMELESS


def shown(match: models.Match) -> bytes:
    """A finished match's replay as JSON, with the names that its players have today."""
    text = saved.unpack_replay(bytes(match.replay or b""))
    sides = list(match.participants.all())
    names = [it.name for it in sides]
    for it in sides:
        if it.player_id:
            names[it.side] = it.present_name or nameless_beside(names[1 - it.side])
    if names == [it.name for it in sides]:
        return text
    replay = msgspec.json.decode(text)
    rename(replay["steps"], dict(enumerate(names)))
    return msgspec.json.encode(replay)


def nameless_beside(other: str) -> str:
    """A state says whose turn it is by name, so the two sides' names have to differ."""
    return f"{NAMELESS} 2" if other == NAMELESS else NAMELESS


def rename(steps: list[Json], names: Mapping[int, str]) -> None:
    """`names` is by side."""
    for state in (step["state"] for step in steps):
        players = state["players"]
        active = [it["name"] for it in players].index(state["active"])
        for side, name in names.items():
            players[side]["name"] = name
        state["active"] = players[active]["name"]
