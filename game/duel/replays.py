"""A stored replay as it is shown: its names, and what is still secret."""

from collections.abc import Mapping

import msgspec

from game.core.contract import Json
from game.duel import models, saved
from game.duel.rules.views import told
from game.lobby.traces import NAMELESS


def shown(match: models.Match, viewer: int | None) -> bytes:
    """A finished match's replay as JSON, with the names that its players have today.

    While a tournament's decks are still in use, it has no hand but the viewer's own.
    """
    text = saved.unpack_replay(bytes(match.replay or b""))
    sides = list(match.participants.all())
    names = [it.name for it in sides]
    for it in sides:
        if it.player_id:
            names[it.side] = it.present_name or nameless_beside(names[1 - it.side])
    running = models.Table.objects.filter(match=match, tournament__state=models.Tournament.RUNNING)
    secret = running.exclude(tournament__format="classic").exists()
    if not secret and names == [it.name for it in sides]:
        return text
    replay = msgspec.json.decode(text)
    rename(replay["steps"], dict(enumerate(names)))
    if secret:
        side = next((it.side for it in sides if viewer and it.player_id == viewer), None)
        replay["steps"] = [told(step, side) for step in replay["steps"]]
        for step in replay["steps"]:
            step["state"]["you"] = None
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
