"""The log by which each process learns whose pages are out of date."""

from collections.abc import Iterable

from django.db import transaction
from django.dispatch import Signal

from game.parties.models import Change
from game.rooms.storage.seating import lock_seating

committed = Signal()
"""Sent in this process, from any thread, after a transaction that logged a change."""


def lock() -> None:
    """One party transaction at a time, so counts hold and the log's ids commit in order.

    It is the seating lock: rooms share their transactions with these, and two locks could deadlock.
    """
    lock_seating()


@transaction.atomic(savepoint=False)
def note(player_ids: Iterable[int], *parts: str) -> None:
    """By default it is the players' state that has changed."""
    parts = parts or (Change.STATE,)
    rows = [Change(player=it, part=part) for it in set(player_ids) for part in parts]
    if rows:
        lock()
        Change.objects.bulk_create(rows)
        transaction.on_commit(lambda: committed.send(None), robust=True)


def newest() -> int:
    return Change.objects.order_by("pk").values_list("pk", flat=True).last() or 0


def since(change_id: int) -> list[tuple[int, int, str]]:
    later = Change.objects.filter(pk__gt=change_id).order_by("pk")
    return list(later.values_list("pk", "player", "part"))
