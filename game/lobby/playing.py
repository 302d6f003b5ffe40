"""Who is playing what, for anyone to see: a few rooms of each game, however many there are."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from game.core.contract import Json
from game.lobby import parts
from game.lobby.faces import Face, faces
from game.rooms import games
from game.rooms.models import Seat

ROOMS_SHOWN, QUEUE_SHOWN = 4, 6
SEATS_READ = 300
"""The newest. On a busier site, the rooms shown are picked from these."""


class Tile(NamedTuple):
    part: parts.LobbyPart
    slots: int
    rooms: list[tuple[Any, list[Face]]]
    """Rows of `public_rooms` that have players, each with those players."""
    queues: list[tuple[object, list[Face]]]
    """What the part's `queue` says of each queue in which players wait, and those players."""


def now(viewer: int | None) -> Json:
    tiled = {name: part for name, part in parts.registry.items() if part.tile_template}
    newest = Seat.objects.filter(game__in=tiled).order_by("-pk")
    seats = list(newest.values_list("game", "room", "player", "destination")[:SEATS_READ])
    occupied: dict[str, set[str]] = {name: set() for name in tiled}
    queues: dict[str, dict[str, list[int]]] = {name: defaultdict(list) for name in tiled}
    for name, room, player, destination in seats:
        occupied[name].add(room)
        queued = player != viewer and tiled[name].is_queue(room, destination)
        if queued and len(queues[name][destination]) < QUEUE_SHOWN:
            queues[name][destination].append(player)
    shown = {name: _first(part, occupied[name]) for name, part in tiled.items()}
    seated = _seated(row.pk for rows in shown.values() for row in rows)
    waiting = [ids for game in queues.values() for ids in game.values()]
    known = faces([viewer, *(it for ids in [*waiting, *seated.values()] for it in ids)])
    tiles = [
        Tile(
            part,
            games.registry[name].slots,
            [(row, [known[it] for it in seated[row.pk]]) for row in shown[name]],
            [
                (part.queue(key), [known[it] for it in ids])
                for key, ids in sorted(queues[name].items())
            ],
        )
        for name, part in tiled.items()
    ]
    return {
        "tiles": tiles,
        "viewer": known[viewer],
        "count": len({player for _, _, player, _ in seats}),
        "more": len(seats) == SEATS_READ,
    }


def _first(part: parts.LobbyPart, rooms: set[str]) -> list[Any]:
    """The oldest, so that the list keeps its order as the page refreshes."""
    if (rows := part.public_rooms()) is None:
        return []
    return list(rows.filter(pk__in=rooms).order_by("room__created_at")[:ROOMS_SHOWN])


def _seated(rooms: Iterable[str]) -> defaultdict[str, list[int]]:
    players = defaultdict(list)
    seats = Seat.objects.filter(room__in=list(rooms)).order_by("slot")
    for room, player in seats.values_list("room", "player"):
        players[room].append(player)
    return players
