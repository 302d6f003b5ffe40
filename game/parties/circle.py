"""A player's party, friends and requests: read from the database, and shown as a state."""

from collections.abc import Container
from math import ceil

from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from msgspec import UNSET

from accounts.models import Ignore
from game.lobby import parts
from game.lobby.faces import faces
from game.parties import limits, messages
from game.parties.friends import friends_of
from game.parties.models import Call, Member, Request
from game.parties.whereabouts import Stay, Whereabouts


class Circle:
    """Making one reads the database. `state` does not, so a friend's move costs no query here."""

    def __init__(self, player: int) -> None:
        self.player = player
        members = Member.objects.filter(party__members__player=player).select_related("party")
        self._members = {it.player_id: it for it in members}
        self._friends = friends_of(player)
        calls = Call.objects.filter(party__members__player=player)
        self._call = calls.first() if self._members else None
        summonses = (it.summons(player) for it in parts.registry.values())
        self._summons = next(filter(None, summonses), None)
        self.watched = {*self._members, *self._friends}
        """Those whose whereabouts the state depends on."""
        if self.watched:
            self.watched.add(player)

        ignores = Ignore.objects.filter(
            Q(player=player) | Q(ignored=player, player__in=self.watched)
        )
        pairs = list(ignores.values_list("player", "ignored"))
        self._ignored = [ignored for by, ignored in pairs if by == player]
        self._hidden = {by for by, ignored in pairs if ignored == player}

        pending = Request.pending().order_by("-sent_at").values_list("kind", "sender", "recipient")
        self._requests = list(pending.filter(sender=player))
        received = pending.filter(recipient=player).exclude(sender__in=self._ignored)
        for kind in Request.PARTY, Request.FRIEND:
            self._requests += received.filter(kind=kind)[: limits.OPEN_REQUESTS]
        asking = [it for _, *pair in self._requests for it in pair]
        self.faces = dict(faces([player, *self.watched, *self._ignored, *asking]))
        """It lacks closed accounts, which are thereby left out of the state."""

    def state(self, where: Whereabouts, online: Container[int]) -> messages.State:
        friends = [self._person(it, where, online) for it in self._friends if it in self.faces]
        return messages.State(
            you=self._name(self.player),
            party=self._party(where, online) if self.player in self._members else None,
            friends=sorted(friends, key=lambda it: (not it.online, it.name.casefold())),
            invitations=self._requests_of(Request.PARTY),
            friend_requests=self._requests_of(Request.FRIEND),
            ignoring=self._names(self._ignored),
            summons=messages.Summons(*self._summons) if self._summons else UNSET,
        )

    def _party(self, where: Whereabouts, online: Container[int]) -> messages.Party:
        party = self._members[self.player].party
        leader = next((it for it, member in self._members.items() if member.leads), 0)
        own = where.get(self.player, []) if leader == self.player else []
        return messages.Party(
            id=party.pk,
            link=reverse("party", args=[party.key]),
            leader=self._name(leader),
            members=[self._person(it, where, online) for it in self._members if it in self.faces],
            call=self._open_call(leader, where),
            destinations=[
                messages.Place(game, place.name, place.for_party)
                for game, _, place in own
                if place.for_party
            ],
        )

    def _open_call(self, leader: int, where: Whereabouts) -> messages.Call | None:
        """The call, if it still waits for this player's answer."""
        call, answered = self._call, self._members[self.player].answered
        if not call or answered or leader == self.player or leader in self._ignored:
            return None
        if (seconds := ceil((call.until - timezone.now()).total_seconds())) <= 0:
            return None
        there = any(stay.place.for_party == call.address for stay in self._shared(leader, where))
        return messages.Call(messages.Place(call.game, call.name, call.address), seconds, there)

    def _person(self, player: int, where: Whereabouts, online: Container[int]) -> messages.Person:
        """Someone who ignores this player looks offline to them."""
        face, seen = self.faces[player], player not in self._hidden
        stay = next(iter(where.get(player, [])), None) if seen else None
        place = None
        if stay:
            game, _, (name, address, for_party, watch) = stay
            address = (for_party if player in self._members else "") or address
            place = messages.Place(game, name, address or None, watch)
        here = stay is not None or player == self.player or (seen and player in online)
        with_you = stay in self._shared(player, where)
        return messages.Person(face.name, face.portrait, face.is_bot, here, place, with_you)

    def _shared(self, other: int, where: Whereabouts) -> list[Stay]:
        return [it for it in where.get(other, []) if it in where.get(self.player, [])]

    def _requests_of(self, kind: str) -> messages.Requests:
        pairs = [(sender, recipient) for it, sender, recipient in self._requests if it == kind]
        return messages.Requests(
            received=self._names([sender for sender, _ in pairs if sender != self.player]),
            sent=self._names([recipient for sender, recipient in pairs if sender == self.player]),
        )

    def _name(self, player: int) -> str:
        return self.faces[player].name if player in self.faces else ""

    def _names(self, players: list[int]) -> list[str]:
        return [self.faces[it].name for it in players if it in self.faces]
