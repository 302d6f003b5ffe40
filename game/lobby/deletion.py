"""Deleting an account: it is closed at once, and erased when the rooms have let it go.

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
from game.dungeon.retirement import retire_heroes
from game.lobby import traces
from game.rooms.engine.runtime import chores_soon, poll_on_commit
from game.rooms.models import Seat

log = logging.getLogger(__name__)
REASON = "account_deleted"
PATIENCE = 10
"""Seconds that a request spends on it. After that it is left to the chore."""
BATCH = 20
"""Accounts in a step."""
PIECES = 3
"""Matches, runs or batches of small rows in a step."""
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
    deadline, left = time.monotonic() + PATIENCE, _closed().filter(pk__in=player_ids)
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
    if not ready or len(list(islice(traces.leave_games(ready), PIECES))) == PIECES:
        return 0
    traces.leave_logs(ready)
    retire_heroes(ready, reason)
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
