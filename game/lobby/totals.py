"""Running counts of each player's deeds. A game adds to them as it stores a result.

All games share one set of names for deeds.
"""

from collections import Counter

from django.db.models import F

from game.lobby.models import Total
from game.rooms.storage import seating


def of(player_id: int) -> Counter[str]:
    return Counter(dict(Total.objects.filter(player=player_id).values_list("deed", "value")))


def add_one(player_id: int, **deeds: bool) -> None:
    # Rewards take this lock too. Taken after a total's row, it could deadlock two processes.
    seating.lock_seating()
    done = [deed for deed, happened in deeds.items() if happened]
    rows = [Total(player_id=player_id, deed=deed) for deed in done]
    Total.objects.bulk_create(rows, ignore_conflicts=True)
    Total.objects.filter(player=player_id, deed__in=done).update(value=F("value") + 1)


def keep_highest(player_id: int, deed: str, value: int) -> None:
    seating.lock_seating()
    top, _ = Total.objects.get_or_create(player_id=player_id, deed=deed)
    Total.objects.filter(pk=top.pk, value__lt=value).update(value=value)
