"""Chores that delete matches which were never played, and the snapshots of finished ones."""

from datetime import timedelta

from django.db.models import Exists, OuterRef
from django.utils import timezone

from game.core.contract import Json
from game.duel import challenges, models, saved, signals
from game.rooms.models import Room, Seat

BATCH = 25
SNAPSHOTS_KEPT, SNAPSHOTS_A_BATCH = timedelta(days=1), 100


def prune() -> bool:
    """Periodic housekeeping. Checks each finished match once, and returns true if more remain."""
    # Until its link has expired, the match is the only record that a challenge was used.
    due = models.Match.objects.filter(
        ~Exists(Seat.objects.filter(room=OuterRef("pk"))),
        played=None,
        finished_at__lt=timezone.now() - challenges.LIFETIME,
    )
    batch = list(due.defer("snapshot").order_by("finished_at")[:BATCH])
    unplayed = [it.pk for it in batch if _never_played(it)]
    if unplayed:
        sides = models.Participant.objects.filter(match__in=unplayed).exclude(player=None)
        players = list(sides.values_list("player", flat=True))
        signals.matches_pruned.send(None, matches=unplayed, players=players)
        models.Match.objects.filter(pk__in=unplayed).only("pk").delete()
        Room.objects.filter(pk__in=unplayed).delete()
    models.Match.objects.filter(pk__in=[it.pk for it in batch]).update(played=True)
    return len(batch) == BATCH


def drop_snapshots() -> bool:
    """A finished match's room is loaded only for those who are still looking at the result."""
    old = models.Match.objects.filter(finished_at__lt=timezone.now() - SNAPSHOTS_KEPT)
    seated = Exists(Seat.objects.filter(room=OuterRef("pk")))
    unused = old.filter(~seated, snapshot__isnull=False).order_by("finished_at")
    chosen = list(unused.values_list("pk", flat=True)[:SNAPSHOTS_A_BATCH])
    models.Match.objects.filter(pk__in=chosen).update(snapshot=None)
    return len(chosen) == SNAPSHOTS_A_BATCH


def _never_played(match: models.Match) -> bool:
    """No person made a move in it, and no rating, stake or win depends on it."""
    if not match.replay or match.wager or (match.rated and match.reason != "abandoned"):
        return False
    steps = saved.replay_steps(bytes(match.replay))
    people = {side for side, it in enumerate(steps[0]["state"]["players"]) if not it["computer"]}
    if match.winner in people:
        return False
    return not any(
        _is_move(it) and it["player"] in people for step in steps for it in step["events"]
    )


def _is_move(event: Json) -> bool:
    """Attacks are left out: they need a creature that was played."""
    match event:
        case {"kind": "played"} | {"kind": "drew", "paid": True}:
            return True
        case _:
            return event["kind"] == "turn_ended" and not event["timed_out"]
