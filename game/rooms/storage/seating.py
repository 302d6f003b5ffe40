"""Seats' rows. They decide who is in which room, since a seat outlives a load and moves on."""

from collections.abc import Iterable

from django.contrib.auth import get_user_model
from django.db import connection

from game.core.contract import Refusal
from game.rooms.games import GameType
from game.rooms.models import Room, Seat

_SEATING_LOCK = 0x64_6F_01


def check_entry(game: GameType, room_id: str, player_id: int, watch: bool) -> None:
    if not Room.objects.filter(pk=room_id, game=game.name).exists():
        raise Refusal("no_such_room", "There is no such room.")
    game.check_entry(room_id, player_id, watch)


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
