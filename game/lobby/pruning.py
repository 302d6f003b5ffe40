"""Chores that drop what is never read again. Each does one batch, and says if more is left."""

from datetime import timedelta

from django.db.models import Exists, OuterRef
from django.utils import timezone

from game.duel.models import Match
from game.rooms.models import PendingEffect, Seat

SNAPSHOTS_KEPT, LETTERS_KEPT = timedelta(days=1), timedelta(days=30)
SNAPSHOTS_A_BATCH, LETTERS_A_BATCH = 100, 500


def drop_snapshots() -> bool:
    """A finished match's room is loaded only for those who are still looking at the result."""
    old = Match.objects.filter(finished_at__lt=timezone.now() - SNAPSHOTS_KEPT)
    seated = Exists(Seat.objects.filter(room=OuterRef("pk")))
    unused = old.filter(~seated, snapshot__isnull=False).order_by("finished_at")
    chosen = list(unused.values_list("pk", flat=True)[:SNAPSHOTS_A_BATCH])
    Match.objects.filter(pk__in=chosen).update(snapshot=None)
    return len(chosen) == SNAPSHOTS_A_BATCH


def drop_letters() -> bool:
    """A reward or a wager is paid once by its own row, so its letter's key is not needed."""
    old = PendingEffect.objects.filter(applied_at__lt=timezone.now() - LETTERS_KEPT).order_by("pk")
    chosen = list(old.values_list("pk", flat=True)[:LETTERS_A_BATCH])
    PendingEffect.objects.filter(pk__in=chosen).delete()
    return len(chosen) == LETTERS_A_BATCH
