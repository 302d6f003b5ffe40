"""The runtime's own rows. Every function here runs on a database thread."""

import logging
from collections.abc import Collection, Iterable
from typing import Any

from django.contrib.auth import get_user_model
from django.db import connection
from django.db.models import F, OuterRef, QuerySet, Subquery
from django.utils import timezone

from game.core.contract import Json
from game.rooms.games import GameType
from game.rooms.models import Letter, Process, Room, Seat

log = logging.getLogger(__name__)
_SEATING_LOCK = 0x64_6F_01


class Ousted(Exception):
    """Another process has the room."""


def _others(process: str) -> QuerySet[Process, Any]:
    return Process.objects.exclude(pk=process).values("pk")


def take_over(room_id: str, process: str) -> int:
    """Returns the new owner's number."""
    free = Room.objects.filter(pk=room_id).exclude(process__in=_others(process))
    if not free.update(owner=F("owner") + 1, process=process):
        raise Ousted
    return Room.objects.values_list("owner", flat=True).get(pk=room_id)


def other_owner(room_id: str, process: str) -> str | None:
    """The living process that has the room, unless that is this one."""
    held = Room.objects.filter(pk=room_id, process__in=_others(process))
    return held.values_list("process", flat=True).first()


def not_owned(room_ids: Collection[str], process: str) -> list[str]:
    lost = Room.objects.filter(pk__in=room_ids).exclude(process=process)
    return list(lost.values_list("pk", flat=True))


def check_owner(room_id: str, owner: int, process: str) -> None:
    """An `UPDATE` rather than a read, so that the row stays locked until the commit."""
    with connection.cursor() as cursor:  # Not the ORM, since every commit of every room runs it.
        cursor.execute(
            f"UPDATE {Room._meta.db_table} SET process = %s WHERE id = %s AND owner = %s",
            [process, room_id, owner],
        )
        if not cursor.rowcount:
            raise Ousted


def probe_write(process: str) -> None:
    """Changes nothing, but has to reach the disk."""
    Process.objects.create(pk=f"probe {process}"[:100], beat_at=timezone.now()).delete()


def room_exists(game: str, room_id: str) -> bool:
    return Room.objects.filter(pk=room_id, game=game).exists()


def seats_to_tend(process: str) -> list[tuple[str, str, int, bool]]:
    """Those in this process's rooms, and in rooms that have no living owner.

    Each is (game, room's id, player's id, whether the room has yet to seat them).
    """
    seats = Seat.objects.exclude(room__process__in=_others(process))
    return list(seats.values_list("game", "room_id", "player_id", "expected"))


def players_in(room_id: str) -> dict[int, int]:
    return dict(Seat.objects.filter(room_id=room_id).values_list("slot", "player_id"))


def seat_count(room_id: str) -> int:
    return Seat.objects.filter(room_id=room_id).count()


def room_of(game: str, player_id: int) -> str | None:
    seats = Seat.objects.filter(game=game, player_id=player_id)
    return seats.values_list("room_id", flat=True).first()


def lock_player(player_id: int) -> None:
    """Keep seating a player and writing to an unseated one apart. SQLite has one writer anyway."""
    players = get_user_model().objects.select_for_update(no_key=True)
    list(players.filter(pk=player_id).values_list("pk"))


def lock_seating() -> None:
    """Until the commit, no other process takes a seat or moves one. Call it before counting any."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_SEATING_LOCK])


def _free_slot(game: GameType, room_id: str) -> int | None:
    """By the rows, since a room does not know at once who has been passed to it."""
    taken = players_in(room_id)
    return next((n for n in range(1, game.slots_in(room_id) + 1) if n not in taken), None)


def claim_seat(game: GameType, room_id: str, player_id: int) -> str | None:
    """Returns the room in which the player has a seat now: this one, another, or none if full."""
    lock_seating()
    lock_player(player_id)
    if seated_in := room_of(game.name, player_id):
        return seated_in
    if not (game.is_open(room_id) and (slot := _free_slot(game, room_id))):
        return None
    Seat.objects.create(
        game=game.name, room_id=room_id, slot=slot, player_id=player_id, expected=True
    )
    return room_id


def claim_any_seat(game: GameType, player_id: int) -> str | None:
    """As `claim_seat`, in the room that the game picks."""
    lock_seating()
    return room_of(game.name, player_id) or claim_seat(game, game.pick_room(player_id), player_id)


def pass_on(game: GameType, room_id: str, slot: int, destination: str) -> str:
    """One row changes rooms, so the player is in exactly one whenever the server may die."""
    lock_seating()
    seat = Seat.objects.get(room_id=room_id, slot=slot)
    onward = game.pick_onward(seat, destination)
    Seat.objects.filter(pk=seat.pk).update(
        room_id=onward,
        slot=_free_slot(game, onward),
        came_from_id=room_id,
        destination=destination,
        expected=True,
    )
    return onward


def take_expected(room_id: str) -> dict[int, int]:
    """By slot, the players whom the room has not seated yet, and now must."""
    seats = Seat.objects.filter(room_id=room_id, expected=True)
    if players := dict(seats.values_list("slot", "player_id")):
        seats.filter(slot__in=players).update(expected=False)
    return players


def take_all(room_id: str) -> dict[int, int]:
    """By slot, all who have a seat. One that is claimed meanwhile stays expected."""
    players = players_in(room_id)
    Seat.objects.filter(room_id=room_id, slot__in=players, expected=True).update(expected=False)
    return players


def free_seats(room_id: str, slots: Iterable[int]) -> None:
    Seat.objects.filter(room_id=room_id, slot__in=slots).delete()


def _waiting_letters() -> QuerySet[Letter]:
    return Letter.objects.filter(applied_at=None, error="")


def letters_for(game: str, player_ids: Iterable[int]) -> list[tuple[int, int, Json]]:
    """Waiting letters, oldest first, as (id, player's id, body)."""
    letters = _waiting_letters().filter(game=game, player_id__in=player_ids)
    return list(letters.order_by("id").values_list("id", "player_id", "body"))


def mark_applied(letter_id: int) -> None:
    Letter.objects.filter(pk=letter_id).update(applied_at=timezone.now())


def set_aside(letter_id: int, error: Exception) -> None:
    """It is kept for the admin, and no longer holds up the player's other letters."""
    log.error("change %d failed, and is set aside in the admin", letter_id, exc_info=error)
    Letter.objects.filter(pk=letter_id).update(error=repr(error))


def addressees() -> list[tuple[str, int, str | None]]:
    """Everyone with a waiting letter, as (game, player's id, their room's id if they have one)."""
    seat = Seat.objects.filter(game=OuterRef("game"), player=OuterRef("player"))
    letters = _waiting_letters().annotate(room=Subquery(seat.values("room")))
    return list(letters.values_list("game", "player_id", "room").distinct())
