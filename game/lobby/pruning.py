from datetime import timedelta

from django.utils import timezone

from game.rooms.models import PendingEffect

EFFECTS_KEPT = timedelta(days=30)
BATCH = 500


def drop_effects() -> bool:
    """A chore. An applied effect's key can go: a reward or wager is paid once by its own row."""
    old = PendingEffect.objects.filter(applied_at__lt=timezone.now() - EFFECTS_KEPT).order_by("pk")
    chosen = list(old.values_list("pk", flat=True)[:BATCH])
    PendingEffect.objects.filter(pk__in=chosen).delete()
    return len(chosen) == BATCH
