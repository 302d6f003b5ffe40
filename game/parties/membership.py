"""Who is in which party. This is what games import."""

from django.dispatch import Signal

from game.parties.models import Member

changed = Signal()
"""Sent with `player_ids`, inside the transaction in which those players' party changed."""


def party_of(player_id: int) -> str | None:
    """The party's id, which is no secret."""
    return Member.objects.filter(player=player_id).values_list("party", flat=True).first()


def mates_of(player_id: int) -> list[int]:
    """The other members: the leader first, and then in the order in which they joined."""
    members = Member.objects.filter(party__members__player=player_id).exclude(player=player_id)
    return list(members.order_by("-leads", "pk").values_list("player", flat=True))
