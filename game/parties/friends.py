"""Friends and whispers. As in `roster`, the caller holds the lock."""

from django.db.models import Q

from game.core.contract import Refusal
from game.parties import changes, limits, lines, requests
from game.parties.membership import mates_of
from game.parties.models import Friendship, Request


def friends_of(player: int) -> list[int]:
    return list(Friendship.objects.filter(player=player).values_list("friend", flat=True))


def has_asked(sender: int, recipient: int) -> bool:
    asked = Request.pending().filter(kind=Request.FRIEND, sender=sender, recipient=recipient)
    return asked.exists()


def befriend(player: int, other: int) -> None:
    """Asks, or agrees if the other has asked."""
    if other in friends_of(player):
        return
    _check_room(player)
    if not has_asked(other, player):
        requests.send(Request.FRIEND, player, other)
        return
    requests.check_not_ignoring(player, other)
    _check_room(other)
    requests.fulfil(Request.objects.filter(_between(player, other), kind=Request.FRIEND))
    for one, two in (player, other), (other, player):
        Friendship.objects.create(player_id=one, friend_id=two)
        lines.write([one], "befriended", two)


def unfriend(player: int, other: int) -> None:
    """Also declines or withdraws a request."""
    requests.close(Request.objects.filter(_between(player, other), kind=Request.FRIEND))
    Friendship.objects.filter(player__in=[player, other], friend__in=[player, other]).delete()
    changes.note([player, other])


def whisper(player: int, other: int, text: str) -> None:
    if other not in friends_of(player) and other not in mates_of(player):
        raise Refusal("not_a_friend", "Whispers are for friends and party members.")
    requests.check_not_ignoring(player, other)
    lines.write([player, other], "whisper", player, text, to=other)


def _check_room(player: int) -> None:
    if len(friends_of(player)) >= (most := limits.FRIENDS):
        raise Refusal("too_many_friends", f"A player can have {most} friends.", most=most)


def _between(one: int, other: int) -> Q:
    return Q(sender=one, recipient=other) | Q(sender=other, recipient=one)
