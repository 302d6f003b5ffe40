"""Parties in a player's download, and when an account is deleted."""

from collections.abc import Collection

from accounts.models import Player
from game.core.contract import Json
from game.lobby.download import rows
from game.lobby.parts import LobbyPart
from game.parties import changes, roster, upkeep
from game.parties.models import Friendship, Line, Member, Request


class PartiesPart(LobbyPart):
    name = "parties"

    def download(self, player: Player) -> Json:
        """Nothing that others said, and no party's link."""
        friends = Friendship.objects.filter(player=player)
        sent = Request.objects.filter(sender=player)
        received = Request.objects.filter(recipient=player)
        said = Line.objects.filter(speaker=player).order_by("said_at").distinct()
        return {
            "party": rows(Member.objects.filter(player=player), "party leads"),
            "friends": rows(friends, "since", name="friend__username"),
            "requests_sent": rows(sent, "kind sent_at", name="recipient__username"),
            "requests_received": rows(received, "kind sent_at", name="sender__username"),
            "said": rows(said, "kind text said_at", whispered_to="to__username"),
        }

    def before_delete(self, player_ids: Collection[int], reason: str) -> None:
        changes.lock()
        upkeep.refresh_those_who_see(player_ids)
        for player in player_ids:
            roster.leave(player)
