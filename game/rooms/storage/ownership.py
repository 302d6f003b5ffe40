"""Which process may write a room. Each load raises its `owner`, which fences out the last."""

from collections.abc import Collection
from typing import Any

from django.db import connection
from django.db.models import F, QuerySet
from django.utils import timezone

from game.rooms.models import Process, Room, Seat


class NotOwner(Exception):
    """Another process has the room."""


def _others(process: str) -> QuerySet[Process, Any]:
    return Process.objects.exclude(pk=process).values("pk")


def take_over(room_id: str, process: str) -> int:
    """Returns the new owner's number."""
    free = Room.objects.filter(pk=room_id).exclude(process__in=_others(process))
    if not free.update(owner=F("owner") + 1, process=process):
        raise NotOwner
    return Room.objects.values_list("owner", flat=True).get(pk=room_id)


def check_owner(room_id: str, owner: int, process: str) -> None:
    """An `UPDATE` rather than a read, so that the row stays locked until the commit."""
    with connection.cursor() as cursor:  # Not the ORM, since every commit of every room runs it.
        cursor.execute(
            f"UPDATE {Room._meta.db_table} SET process = %s WHERE id = %s AND owner = %s",
            [process, room_id, owner],
        )
        if not cursor.rowcount:
            raise NotOwner


def other_owner(room_id: str, process: str) -> Process | None:
    """The living process that has the room, unless that is this one."""
    named = Room.objects.filter(pk=room_id).values("process")
    return Process.objects.filter(pk__in=named).exclude(pk=process).first()


def not_owned(room_ids: Collection[str], process: str) -> set[str]:
    lost = Room.objects.filter(pk__in=room_ids).exclude(process=process)
    return set(lost.values_list("pk", flat=True))


def seats_to_tend(process: str) -> list[tuple[str, str, int, bool]]:
    """Those in this process's rooms, and in rooms that have no living owner.

    Each is (game, room's id, player's id, whether the room has yet to seat them).
    """
    seats = Seat.objects.exclude(room__process__in=_others(process))
    return list(seats.values_list("game", "room_id", "player_id", "expected"))


def probe_write(process: str) -> None:
    """Changes nothing, but has to reach the disk."""
    Process.objects.create(pk=f"probe {process}"[:100], beat_at=timezone.now()).delete()
