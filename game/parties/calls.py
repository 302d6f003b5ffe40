"""The leader's call to a place. As in `roster`, the caller holds the lock."""

from contextlib import suppress
from urllib.parse import urlsplit

from django.http import QueryDict
from django.urls import Resolver404, resolve
from django.utils import timezone

from game.core.contract import Refusal
from game.lobby import parts
from game.parties import changes, limits, lines, roster
from game.parties.models import Call, Member


def call(player: int, address: str) -> None:
    party = roster.leader(player).party_id
    game, place = _destination(address)
    until = timezone.now() + limits.CALL_LASTS
    fields = {"game": game, "name": place.name, "address": place.for_party, "until": until}
    Call.objects.update_or_create(fields, party_id=party)
    Member.objects.filter(party=party).update(answered=False)
    lines.write(members := roster.players_in(party), "called", player, place.name)
    changes.note(members)


def answer(player: int, accept: bool) -> None:
    """To accept is only to say so. The client then goes to the call's address."""
    member = roster.member(player)
    if not Call.objects.filter(party=member.party_id, until__gt=timezone.now()).exists():
        raise Refusal("no_call", "The call has ended.")
    if not (accept or member.answered):
        lines.write(roster.players_in(member.party_id), "not_coming", player)
    Member.objects.filter(pk=member.pk).update(answered=True)
    changes.note([player])


def _destination(address: str) -> tuple[str, parts.Place]:
    """Members are sent to the address that a game gives back, and never to the leader's text."""
    with suppress(ValueError, Resolver404):
        url = urlsplit(address)
        if address.isprintable() and not (url.scheme or url.netloc):
            route, query = resolve(url.path), QueryDict(url.query[:200])
            for game, part in parts.registry.items():
                if place := part.destination(route, query):
                    return game, place
    raise Refusal("no_such_place", "A party cannot be called there.")
