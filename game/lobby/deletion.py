"""Deleting an account: it is closed at once, and erased once the rooms have freed its seats.

No room can commit during a transaction here, so erasing goes in short steps with pauses between.
"""

import logging
import time
from collections.abc import Collection
from itertools import islice

from django.db import OperationalError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Player
from game.lobby import parts, traces
from game.rooms.engine.runtime import chores_soon, poll_on_commit
from game.rooms.models import Seat

log = logging.getLogger(__name__)
REASON = "account_deleted"
REQUEST_SECONDS = 10
"""How long a request spends on erasing. The rest is left to the chore."""
BATCH = 20
"""Accounts in a step."""
BATCHES_A_STEP = 3
"""Of the games' `erase`."""
PAUSE = 0.1
"""Seconds between steps. SQLite keeps no queue of writers: one that waits looks now and then."""


class LastAdmin(Exception):
    """The site would be left with nobody to run it."""


def leaves_no_admin(player_ids: Collection[int]) -> bool:
    admins = set(Player.admins().values_list("pk", flat=True))
    return bool(admins) and admins <= set(player_ids)


@transaction.atomic
def close(player_ids: Collection[int]) -> None:
    """No login works after this, and each room frees the player's seat at its next poll."""
    # Locked, or the last two admins could each leave the site to the other.
    list(Player.admins().order_by("pk").select_for_update(no_key=True).values_list("pk"))
    if leaves_no_admin(player_ids):
        raise LastAdmin
    closing = Player.objects.filter(pk__in=player_ids, closed_at=None)
    closing.update(is_active=False, closed_at=timezone.now())
    poll_on_commit()


def finish(player_ids: Collection[int]) -> bool:
    """Whether closed accounts are all gone. It waits for rooms, so call it in no transaction."""
    deadline, left = time.monotonic() + REQUEST_SECONDS, _closed().filter(pk__in=player_ids)
    try:
        while True:
            erase(player_ids)
            if not left.exists():
                return True
            if time.monotonic() >= deadline:
                break
            time.sleep(PAUSE)
    except OperationalError:
        log.exception("a closed account is left to the chore")
    chores_soon()
    return False


@transaction.atomic
def erase(player_ids: Collection[int], reason: str = REASON) -> int:
    """One step for those that are closed and have no seat. Returns how many it finished."""
    locked = _erasable().filter(pk__in=player_ids).select_for_update()
    chosen = list(locked.values_list("pk", flat=True)[:BATCH])
    # Asked again, since a seat may have been taken just before the lock.
    ready = list(_erasable().filter(pk__in=chosen).values_list("pk", flat=True))
    batches = islice(traces.erase_records(ready), BATCHES_A_STEP)
    if not ready or len(list(batches)) == BATCHES_A_STEP:
        return 0
    traces.blank_logs(ready)
    for part in parts.registry.values():
        part.before_delete(ready, reason)
    Player.objects.filter(pk__in=ready).delete()
    return len(ready)


def chore() -> bool:
    chosen = list(_erasable().values_list("pk", flat=True)[:BATCH])
    if erased := erase(chosen):
        log.info("closed accounts erased: %d", erased)
    return bool(chosen)


def _erasable() -> QuerySet[Player]:
    return _closed().exclude(pk__in=Seat.objects.values("player")).order_by("closed_at", "pk")


def _closed() -> QuerySet[Player]:
    return Player.objects.filter(closed_at__isnull=False)
