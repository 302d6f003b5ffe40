"""Deleting guests who never came back."""

import logging

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts import guests
from accounts.models import Player, Token
from game.lobby import deletion, parts
from game.rooms.models import Seat

log = logging.getLogger(__name__)
BATCH = deletion.BATCH


def due() -> QuerySet[Player]:
    """Idle guests who have next to nothing, and any guest whose login can no longer work."""
    guest = OuterRef("pk")
    has_played = Q()
    for part in parts.registry.values():
        for rows in part.progress(guest):
            has_played |= Q(Exists(rows))
    hardly_played = guests.away_for(guests.IDLE).filter(~has_played)
    # A token never expires.
    expired = guests.away_for(guests.SESSION_AGE).filter(
        ~Exists(Token.objects.filter(player=guest))
    )
    return (hardly_played | expired).filter(~Exists(Seat.objects.filter(player=guest)))


def clear_batch() -> int:
    """One short step, with those away longest first. Returns how many are gone after it."""
    # Outside the transaction, since rooms cannot save during that.
    chosen = list(due().order_by("last_seen").values_list("pk", flat=True)[:BATCH])
    if not chosen:
        return 0
    with transaction.atomic():
        free = Player.objects.filter(pk__in=chosen).select_for_update(skip_locked=True)
        locked = list(free.values_list("pk", flat=True))
        # Asked again, since a guest may have come back just before the lock.
        leaving = list(due().filter(pk__in=locked).values_list("pk", flat=True))
        Player.objects.filter(pk__in=leaving).update(is_active=False, closed_at=timezone.now())
        return deletion.erase(leaving, "guest_cleared")


def chore() -> bool:
    """Whether there is more to do."""
    if cleared := clear_batch():
        log.info("idle guests cleared: %d", cleared)
    return due().exists()
