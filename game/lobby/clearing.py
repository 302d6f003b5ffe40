"""Deleting guests who never came back."""

import logging

from django.db import transaction
from django.utils import timezone

from accounts import guests
from accounts.models import Player
from game.lobby import deletion
from game.rooms.models import Seat

log = logging.getLogger(__name__)
BATCH = 1000
"""Rooms cannot save while a batch is cleared."""


@transaction.atomic
def clear_batch() -> int:
    """Those away longest go first. Returns how many went."""
    unseated = guests.idle().exclude(pk__in=Seat.objects.values("player"))
    locked = unseated.select_for_update(skip_locked=True).order_by("last_seen")
    chosen = list(locked.values_list("pk", flat=True)[:BATCH])
    # Asked again, since a seat may have been taken just before the lock.
    leaving = list(unseated.filter(pk__in=chosen).values_list("pk", flat=True))
    Player.objects.filter(pk__in=leaving).update(is_active=False, closed_at=timezone.now())
    return deletion.erase(leaving, "guest_cleared")


def chore() -> None:
    if cleared := clear_batch():
        log.info("idle guests cleared: %d", cleared)
