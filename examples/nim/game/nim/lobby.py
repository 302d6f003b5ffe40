"""Nim's part of the lobby."""

from collections.abc import Collection, Iterator

from django.db.models import OuterRef, QuerySet
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from game.core.contract import Json
from game.lobby import download, traces
from game.lobby.boards import Board
from game.lobby.faces import faces
from game.lobby.parts import LobbyPart
from game.nim.game_type import NimType
from game.nim.models import Heap, Score, Win

WINS_SHOWN = 5


class Wins(Board):
    slug, score = "nim", "wins"
    title, measure, icon, route = _("Nim"), _("Wins"), "nim/sticks", "nim"
    way_in = _("Take the last stick to get on this board.")
    standing = _("Wins at Nim")

    def rows(self) -> QuerySet[Score]:
        return Score.objects.all()


class NimPart(LobbyPart):
    name, title = NimType.name, _("Nim")
    boards = (Wins,)
    tile_template = "nim/lobby/tile.html"
    profile_template = "nim/lobby/profile.html"

    def public_rooms(self) -> QuerySet[Heap]:
        return Heap.objects.defer("snapshot")

    def profile(self, player: Player, own: bool) -> Json:
        wins = list(Win.objects.filter(winner=player).order_by("-pk")[:WINS_SHOWN])
        known = faces(it.loser_id for it in wins)
        return {"wins": [(it.at, known[it.loser_id]) for it in wins]}

    def download(self, player: Player) -> Json:
        wins, losses = Win.objects.filter(winner=player), Win.objects.filter(loser=player)
        return {
            "wins": download.rows(wins, "at", opponent="loser__username"),
            "losses": download.rows(losses, "at", opponent="winner__username"),
        }

    def progress(self, player: OuterRef) -> list[QuerySet[Score]]:
        return [Score.objects.filter(player=player)]

    def erase(self, player_ids: Collection[int]) -> Iterator[None]:
        yield from traces.delete_rows(Win, "winner", player_ids)
        yield from traces.unlink_rows(Win, "loser", player_ids)
