"""Where players are: their seats, as each game describes them."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from game.lobby import parts
from game.rooms.models import Seat

_LONGEST_LIST = 200


class Stay(NamedTuple):
    game: str
    room: str
    place: parts.Place


Whereabouts = dict[int, list[Stay]]
"""By player, the newest seat first. A seat outlasts its page, so there may be several."""


def of(players: Collection[int]) -> Whereabouts:
    """One query, and one for each game that any of them is in."""
    # Past some length, it is cheaper to read all seats than to name the players.
    rows = Seat.objects.filter(player__in=players) if len(players) < _LONGEST_LIST else Seat.objects
    seats = [
        (player, game, room)
        for player, game, room in rows.order_by("-pk").values_list("player", "game", "room")
        if player in players and game in parts.registry
    ]
    rooms = defaultdict(set)
    for _, game, room in seats:
        rooms[game].add(room)
    places = {game: parts.registry[game].places(ids) for game, ids in rooms.items()}
    found: Whereabouts = {}
    for player, game, room in seats:
        if place := places[game].get(room):
            found.setdefault(player, []).append(Stay(game, room, place))
    return found
