"""Changing a player from outside their room.

A seated player lives in their room's memory, and its next save would undo a direct write. So a
change is stored as a `PendingEffect`, which their room applies and marks in one transaction.
"""

import logging
from collections.abc import Iterable
from uuid import uuid4

from django.db import transaction
from django.db.models import OuterRef, QuerySet, Subquery
from django.utils import timezone

from game.core.contract import Json
from game.rooms.games import registry
from game.rooms.models import PendingEffect, Seat
from game.rooms.storage import seating
from game.rooms.storage.database import UNAVAILABLE

log = logging.getLogger(__name__)


@transaction.atomic
def send(game: str, player_id: int, body: Json, key: str | None = None) -> None:
    """Have `body` applied exactly once: now, or by the player's room within a second or two.

    Sending a `key` for a second time does nothing.
    """
    defaults = {"game": game, "player_id": player_id, "body": body}
    PendingEffect.objects.get_or_create(key=key or uuid4().hex, defaults=defaults)
    forward(game, player_id)


@transaction.atomic
def forward(game: str, player_id: int) -> str | None:
    """Apply an unseated player's effects. For a seated one, return the room that has to."""
    seating.lock_player(player_id)
    if room_id := seating.room_of(game, player_id):
        return room_id
    for effect in pending(game, [player_id]):
        try:
            # A savepoint, since the transaction may be a room's, with other players' rewards.
            with transaction.atomic():
                registry[game].deliver(player_id, effect.body)
        except UNAVAILABLE:
            raise
        except Exception as error:
            set_aside(effect.pk, error)
        else:
            mark_applied(effect.pk)
    return None


def pending(game: str, player_ids: Iterable[int]) -> list[PendingEffect]:
    return list(_pending().filter(game=game, player_id__in=player_ids).order_by("id"))


def recipients() -> list[tuple[str, int, str | None]]:
    """Everyone with a pending effect, as (game, player's id, their room's id if they have one)."""
    seat = Seat.objects.filter(game=OuterRef("game"), player=OuterRef("player"))
    effects = _pending().annotate(room=Subquery(seat.values("room")))
    return list(effects.values_list("game", "player_id", "room").distinct())


def mark_applied(effect_id: int) -> None:
    PendingEffect.objects.filter(pk=effect_id).update(applied_at=timezone.now())


def set_aside(effect_id: int, error: Exception) -> None:
    """It is kept for the admin, and no longer holds up the player's other effects."""
    log.error("change %d failed, and is set aside in the admin", effect_id, exc_info=error)
    PendingEffect.objects.filter(pk=effect_id).update(error=repr(error))


def _pending() -> QuerySet[PendingEffect]:
    return PendingEffect.objects.filter(applied_at=None, error="")
