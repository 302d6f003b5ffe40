"""Making, joining, leaving and leading a party. Call these in a transaction, after `changes.lock`.

Each raises `Refusal` if it cannot be done.
"""

from django.db.models import QuerySet

from accounts.models import Ignore
from game.core.contract import Refusal
from game.parties import changes, limits, lines, requests
from game.parties.membership import changed, party_of
from game.parties.models import Call, Member, Party, Request, new_key


def member(player: int) -> Member:
    if found := Member.objects.filter(player=player).first():
        return found
    raise Refusal("no_party", "You are in no party.")


def leader(player: int) -> Member:
    if not (found := member(player)).leads:
        raise Refusal("not_leader", "Only the party's leader can do that.")
    return found


def players_in(party: str) -> list[int]:
    return list(Member.objects.filter(party=party).values_list("player", flat=True))


def make(player: int) -> str:
    """The player's party: a new one, if they have none."""
    if party := party_of(player):
        return party
    party = Party.objects.create().pk
    Member.objects.create(party_id=party, player_id=player, leads=True)
    changes.note([player])
    changed.send(None, player_ids=[player])
    return party


def behind_link(key: str, player: int | None) -> Party:
    """To someone whom its leader ignores, the link is a dead one."""
    party = Party.objects.filter(key=key).first()
    if party and player and party_of(player) != party.pk:
        leaders = party.members.filter(leads=True).values("player")
        if Ignore.objects.filter(player__in=leaders, ignored=player).exists():
            party = None
    if party is None:
        raise Refusal("no_such_party", "That link leads to no party.")
    return party


def join(player: int, party: str) -> None:
    """A full party does not cost the player the one that they have."""
    if player in (members := players_in(party)):
        return
    _check_room(members)
    _take_out(player)
    Member.objects.create(party_id=party, player_id=player)
    requests.fulfil(_invitations().filter(recipient=player, sender__in=members))
    lines.write([*members, player], "joined", player)
    changes.note([*members, player])
    changed.send(None, player_ids=[player])


def invite(player: int, other: int) -> None:
    if other in (members := players_in(make(player))):
        raise Refusal("already_a_member", "That player is in your party.")
    _check_room(members)
    requests.send(Request.PARTY, player, other)


def answer_invitation(player: int, sender: int, accept: bool) -> None:
    invitation = Request.pending().filter(kind=Request.PARTY, sender=sender, recipient=player)
    if not (invitation.exists() and (party := party_of(sender))):
        raise Refusal("no_invitation", "That player's invitation has ended.")
    if accept:
        join(player, party)
    else:
        requests.close(invitation)


def leave(player: int, removed: bool = False) -> None:
    """It does nothing for a player who is in no party."""
    if _take_out(player, removed):
        changed.send(None, player_ids=[player])


def remove(player: int, other: int) -> None:
    _mate(leader(player), other)
    leave(other, removed=True)


def hand_over(player: int, other: int) -> None:
    _make_leader(_mate(leader(player), other))


def renew_link(player: int) -> None:
    _renew_link(leader(player).party_id)


def _take_out(player: int, removed: bool = False) -> bool:
    if not (leaver := Member.objects.filter(player=player).first()):
        return False
    members = players_in(party := leaver.party_id)
    leaver.delete()
    requests.close(_invitations().filter(sender=player))
    changes.note(members)
    if not (heir := Member.objects.filter(party=party).first()):
        Party.objects.filter(pk=party).delete()
        return True
    lines.write(members, "removed" if removed else "left", player)
    if removed:
        _renew_link(party)  # Or they could come straight back.
    if leaver.leads:
        _make_leader(heir)
    return True


def _make_leader(heir: Member) -> None:
    Member.objects.filter(party=heir.party_id).update(leads=False)
    Member.objects.filter(pk=heir.pk).update(leads=True)
    Call.objects.filter(party=heir.party_id).delete()
    lines.write(members := players_in(heir.party_id), "leads", heir.player_id)
    changes.note(members)


def _renew_link(party: str) -> None:
    Party.objects.filter(pk=party).update(key=new_key())
    changes.note(players_in(party))


def _mate(of: Member, player: int) -> Member:
    if found := Member.objects.filter(party=of.party_id, player=player).first():
        return found
    raise Refusal("not_a_member", "That player is not in your party.")


def _check_room(members: list[int]) -> None:
    if len(members) >= (most := limits.MEMBERS):
        raise Refusal("party_full", f"A party has at most {most} members.", most=most)


def _invitations() -> QuerySet[Request]:
    return Request.objects.filter(kind=Request.PARTY)
