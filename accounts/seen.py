"""When each player was last here, at the cost of one write a day."""

import logging
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Protocol

from django.db import DatabaseError, transaction
from django.utils import timezone

from accounts.models import Player

log = logging.getLogger(__name__)
LAG = timedelta(days=1)


class Row(Protocol):
    @property
    def pk(self) -> int: ...
    @property
    def last_seen(self) -> datetime: ...


def note(players: Iterable[Row]) -> None:
    """These players are here now. The caller has read their times, so most calls cost nothing."""
    now = timezone.now()
    if not (due := [player.pk for player in players if player.last_seen < now - LAG]):
        return
    try:
        with transaction.atomic():
            # Waiting for a row that a room has locked could deadlock, and the next call will do.
            free = Player.objects.select_for_update(skip_locked=True, no_key=True).filter(
                pk__in=due
            )
            Player.objects.filter(pk__in=free.values("pk")).update(last_seen=now)
    except DatabaseError:
        log.exception("the time of a visit was not saved")
