"""What happens to parties when accounts change elsewhere, and as time passes."""

from collections.abc import Collection
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import Ignore, Player, Sanction
from game.parties import changes, limits, lines, requests, roster
from game.parties.models import Change, Friendship, Line, Member, Request

BATCH = 500


def on_ignore(instance: Ignore, **signal: Any) -> None:
    changes.note([instance.player_id], Change.STATE, Change.HISTORY)
    changes.note([instance.ignored_id])


def on_sanction(instance: Sanction, created: bool, **signal: Any) -> None:
    """A banned leader would leave the party with nobody to call or remove."""
    if created and instance.kind == Sanction.BAN:
        with transaction.atomic():
            changes.lock()
            roster.leave(instance.player_id, removed=True)
            requests.close(Request.objects.filter(sender=instance.player_id))


def on_player_saved(
    instance: Player, created: bool, update_fields: Collection[str] | None, **signal: Any
) -> None:
    if not created and (update_fields is None or "username" in update_fields):
        on_renamed(instance.pk)


def on_renamed(player_id: int, **signal: Any) -> None:
    # After the commit, since taking the lock while the player's row is held could deadlock.
    transaction.on_commit(partial(refresh_those_who_see, [player_id]), robust=True)


def refresh_those_who_see(players: Collection[int]) -> None:
    naming: list[QuerySet[Any, Any]] = [
        Member.objects.filter(party__members__player__in=players).values_list("player"),
        Friendship.objects.filter(friend__in=players).values_list("player"),
        Ignore.objects.filter(ignored__in=players).values_list("player"),
        Request.pending()
        .filter(Q(sender__in=players) | Q(recipient__in=players))
        .values_list("sender", "recipient"),
    ]
    changes.note([*players, *(player for rows in naming for row in rows for player in row)])
    changes.note(lines.readers_of(players), Change.HISTORY)


def prune() -> bool:
    """A chore. True if more is left."""
    now, more = timezone.now(), False
    old: list[QuerySet[Any]] = [
        Change.objects.filter(made_at__lt=now - limits.CHANGES_KEPT),
        Line.objects.filter(said_at__lt=now - limits.LINES_LAST),
        Request.objects.filter(sent_at__lt=now - limits.FRIEND_REQUEST_LASTS),
    ]
    for rows in old:
        chosen = list(rows.values_list("pk", flat=True)[:BATCH])
        rows.filter(pk__in=chosen).delete()
        more |= len(chosen) == BATCH
    return more
