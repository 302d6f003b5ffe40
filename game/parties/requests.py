"""What invitations and friend requests have in common."""

from math import ceil

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Ignore
from game.core.contract import Refusal
from game.parties import changes, limits
from game.parties.models import Request


def check_not_ignoring(sender: int, recipient: int) -> None:
    """The other way round is never refused, or the sender would learn who ignores them."""
    if Ignore.objects.filter(player=sender, ignored=recipient).exists():
        raise Refusal("you_ignore", "You ignore that player.")


def send(kind: str, sender: int, recipient: int) -> None:
    check_not_ignoring(sender, recipient)
    now = timezone.now()
    if earlier := Request.objects.filter(kind=kind, sender=sender, recipient=recipient).first():
        wait = ceil((earlier.sent_at + limits.ASK_AGAIN_AFTER - now).total_seconds())
        if wait > 0:
            raise Refusal("asked_already", f"Ask again in {wait} s.", seconds=wait)
    others = Request.pending().filter(kind=kind, sender=sender).exclude(recipient=recipient)
    if others.count() >= (most := limits.OPEN_REQUESTS):
        raise Refusal("too_many_requests", f"{most} of yours still wait for an answer.", most=most)
    Request.objects.update_or_create(
        {"sent_at": now, "closed": False}, kind=kind, sender_id=sender, recipient_id=recipient
    )
    changes.note([sender, recipient])


def close(requests: QuerySet[Request]) -> None:
    """Decline or withdraw them."""
    pending = requests.filter(closed=False)
    changes.note(_players_of(pending))
    pending.update(closed=True)


def fulfil(requests: QuerySet[Request]) -> None:
    changes.note(_players_of(requests))
    requests.delete()


def _players_of(requests: QuerySet[Request]) -> list[int]:
    return [player for pair in requests.values_list("sender", "recipient") for player in pair]
