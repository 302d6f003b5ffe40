"""Deleting an account: it is closed at once, and erased when the rooms have let it go."""

import logging
import time
from collections.abc import Collection

from django.db import OperationalError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Player
from game.dungeon.retirement import retire_heroes
from game.lobby import traces
from game.rooms.hub import nudge

log = logging.getLogger(__name__)
REASON = "account_deleted"
PATIENCE = 10
"""Seconds that a request waits for the rooms. After that it is left to the chore."""
BATCH = 100
"""Accounts in a chore."""


class LastAdmin(Exception):
    """The site would be left with nobody to run it."""


def leaves_no_admin(player_ids: Collection[int]) -> bool:
    admins = set(_admins().values_list("pk", flat=True))
    return bool(admins) and admins <= set(player_ids)


@transaction.atomic
def close(player_ids: Collection[int]) -> None:
    """No login works after this, and each room frees the player's seat at its next poll."""
    # Locked, or the last two admins could each leave the site to the other.
    list(_admins().order_by("pk").select_for_update(no_key=True).values_list("pk"))
    if leaves_no_admin(player_ids):
        raise LastAdmin
    closing = Player.objects.filter(pk__in=player_ids, closed_at=None)
    closing.update(is_active=False, closed_at=timezone.now())
    nudge()


def finish(player_ids: Collection[int]) -> bool:
    """Whether closed accounts are all gone. It waits for rooms, so call it in no transaction."""
    deadline = time.monotonic() + PATIENCE
    try:
        while (left := _closed().filter(pk__in=player_ids)).exists():
            if left.filter(seats=None).exists():
                erase(player_ids)
            elif time.monotonic() < deadline:
                time.sleep(0.1)
            else:
                return False
    except OperationalError:
        log.exception("a closed account is left to the chore")
        return False
    return True


@transaction.atomic
def erase(player_ids: Collection[int], reason: str = REASON) -> int:
    """One brief step for those that are closed and have no seat. Returns how many are gone."""
    locked = _closed().filter(pk__in=player_ids).order_by("pk").select_for_update()
    chosen = list(locked.values_list("pk", flat=True))
    # Asked after the lock, since a seat may have been taken just before it.
    unseated = list(Player.objects.filter(pk__in=chosen, seats=None).values_list("pk", flat=True))
    ready = traces.leave_games(unseated)
    traces.leave_logs(ready)
    retire_heroes(ready, reason)
    Player.objects.filter(pk__in=ready).delete()
    return len(ready)


def chore() -> None:
    if erased := erase(list(_closed().filter(seats=None).values_list("pk", flat=True)[:BATCH])):
        log.info("closed accounts erased: %d", erased)


def _closed() -> QuerySet[Player]:
    return Player.objects.filter(closed_at__isnull=False)


def _admins() -> QuerySet[Player]:
    return Player.objects.filter(is_superuser=True, is_active=True)
