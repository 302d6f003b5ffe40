"""Who is playing what, for anyone to see: a few rooms of each game, however many there are.

A link is the only way into a play-test, a gathering party or a challenge, so none is listed.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet

from game.core.contract import Json
from game.duel.game_type import DuelType
from game.duel.models import Match
from game.duel.rules.pairing import HALL, QUEUE
from game.dungeon.game_type import DungeonType
from game.dungeon.models import Realm
from game.forest.game_type import ForestType
from game.forest.models import Run
from game.lobby.faces import Face, faces
from game.rooms.models import Seat

ROOMS_SHOWN, QUEUE_SHOWN = 4, 6
SEATS_READ = 300
"""The newest. On a busier site, the rooms shown are picked from these."""


class Gathering(NamedTuple):
    row: Any
    faces: list[Face]


def now(viewer: int | None) -> Json:
    games = DungeonType.name, DuelType.name, ForestType.name
    newest = Seat.objects.filter(game__in=games).order_by("-pk")
    seats = list(newest.values_list("room", "player", "destination")[:SEATS_READ])
    rooms = {room for room, _, _ in seats}
    realms = Realm.objects.filter(map__published=True).select_related("map").defer("state")
    matches = Match.objects.filter(reason="").defer("snapshot", "replay")
    runs = Run.objects.filter(~Q(phase="gathering"), ending="").defer("saved")
    shown = {
        "realms": _first(realms, rooms),
        "matches": _first(matches.prefetch_related("participants"), rooms),
        "runs": _first(runs, rooms),
    }
    seated = _seated(row.pk for rows in shown.values() for row in rows)
    queue = [it for room, it, wish in seats if (room, wish) == (HALL, QUEUE) and it != viewer]
    queue = queue[:QUEUE_SHOWN]
    known = faces([viewer, *queue, *(it for players in seated.values() for it in players)])
    return {
        name: [Gathering(row, [known[it] for it in seated[row.pk]]) for row in rows]
        for name, rows in shown.items()
    } | {
        "queue": [known[it] for it in queue],
        "count": len({player for _, player, _ in seats}),
        "more": len(seats) == SEATS_READ,
        "slots": DungeonType.slots,
        "own_level": known[viewer].level or 1,
    }


def _first(rows: QuerySet[Any], rooms: set[str]) -> list[Any]:
    """In an order that holds still while the page keeps itself fresh."""
    return list(rows.filter(pk__in=rooms).order_by("room__created_at")[:ROOMS_SHOWN])


def _seated(rooms: Iterable[str]) -> defaultdict[str, list[int]]:
    players = defaultdict(list)
    seats = Seat.objects.filter(room__in=list(rooms)).order_by("slot")
    for room, player in seats.values_list("room", "player"):
        players[room].append(player)
    return players
