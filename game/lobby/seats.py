"""Who is playing where, by the seats' rows, so that it holds for every process."""

from itertools import groupby

from game.dungeon.game_type import DungeonType
from game.dungeon.models import Realm
from game.forest.game_type import ForestType
from game.forest.models import Run
from game.rooms.models import Seat


def live_realms() -> list[tuple[Realm, list[Seat]]]:
    """The fullest first."""
    seats = (
        Seat.objects.filter(game=DungeonType.name)
        .select_related("player__hero", "room__realm__map")
        .order_by("room_id", "slot")
    )
    realms = [(room.realm, list(group)) for room, group in groupby(seats, lambda seat: seat.room)]
    return sorted(realms, key=lambda pair: -len(pair[1]))


def live_runs() -> list[tuple[Run, list[Seat]]]:
    """The oldest first."""
    seats = (
        Seat.objects.filter(game=ForestType.name)
        .select_related("player", "room__run")
        .defer("room__run__tale")
        .order_by("room__run__started_at", "room_id", "slot")
    )
    return [(room.run, list(group)) for room, group in groupby(seats, lambda seat: seat.room)]
