"""The runtime's own rows. Every function here runs on a database thread."""

from collections.abc import Iterable

from django.contrib.auth import get_user_model
from django.db.models import F
from django.utils import timezone

from game.core.contract import Json
from game.rooms.models import Letter, Room, Seat


class Ousted(Exception):
    """The room has been loaded elsewhere since."""


def take_over(room_id: str, process: str) -> int:
    Room.objects.filter(pk=room_id).update(owner=F("owner") + 1, process=process)
    return Room.objects.values_list("owner", flat=True).get(pk=room_id)


def check_owner(room_id: str, owner: int, process: str) -> None:
    """An `UPDATE` rather than a read, so that the row stays locked until the commit."""
    if not Room.objects.filter(pk=room_id, owner=owner).update(process=process):
        raise Ousted


def room_exists(game: str, room_id: str) -> bool:
    return Room.objects.filter(pk=room_id, game=game).exists()


def rooms_with_seats() -> list[tuple[str, str]]:
    return list(Seat.objects.values_list("game", "room_id").distinct())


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


def claim_seat(game: str, room_id: str, slot: int, player_id: int) -> bool:
    lock_player(player_id)
    if room_of(game, player_id):
        return False
    Seat.objects.create(game=game, room_id=room_id, slot=slot, player_id=player_id)
    return True


def free_seats(room_id: str, slots: Iterable[int]) -> None:
    Seat.objects.filter(room_id=room_id, slot__in=slots).delete()


def letters_for(game: str, player_ids: Iterable[int]) -> list[tuple[int, int, Json]]:
    """Waiting letters, oldest first, as (id, player's id, body)."""
    letters = Letter.objects.filter(game=game, player_id__in=player_ids, applied_at=None)
    return list(letters.order_by("id").values_list("id", "player_id", "body"))


def mark_applied(letter_ids: Iterable[int]) -> None:
    Letter.objects.filter(pk__in=letter_ids).update(applied_at=timezone.now())


def addressees() -> list[tuple[str, int]]:
    """Everyone with a waiting letter, as (game, player's id)."""
    return list(Letter.objects.filter(applied_at=None).values_list("game", "player_id").distinct())
