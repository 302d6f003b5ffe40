"""The live part of the admin's first page."""

from collections import defaultdict

from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.models import Report, Sanction
from game.core.contract import Json
from game.duel.game_type import DuelType
from game.duel.models import Match
from game.duel.rules.pairing import HALL
from game.dungeon.game_type import DungeonType
from game.dungeon.models import Playtest
from game.lobby.seats import live_realms, live_runs
from game.rooms.models import Seat


def figures() -> Json:
    realms, runs, duellists = live_realms(), live_runs(), _duellists()
    # Those at a finished match can still chat, so it is listed until they leave.
    matches = Match.objects.filter(Q(finished_at=None) | Q(pk__in=list(duellists)))
    matches = matches.defer("snapshot", "replay").prefetch_related("participants")
    rooms = [*(seats for _, seats in [*realms, *runs]), *duellists.values()]
    mutes = Sanction.in_force().filter(kind=Sanction.MUTE)
    return {
        "realms": realms,
        "matches": [(it, duellists.get(it.pk, [])) for it in matches.order_by("started_at")],
        "runs": runs,
        "hall": duellists.get(HALL, []),
        "playing": len({seat.player_id for seats in rooms for seat in seats}),
        "slots": DungeonType.slots,
        "playtests": Playtest.objects.exclude(room__seats=None).select_related("tester"),
        "muted": set(mutes.values_list("player", flat=True)),
        "open_reports": Report.objects.filter(closed_at=None).count(),
    }


def _duellists() -> dict[str, list[Seat]]:
    """By room."""
    rooms = defaultdict(list)
    for seat in Seat.objects.filter(game=DuelType.name).select_related("player").order_by("slot"):
        rooms[seat.room_id].append(seat)
    return rooms


def live(request: HttpRequest) -> HttpResponse:
    lists = "dungeon.view_realm", "duel.view_match", "forest.view_run"
    if not any(map(request.user.has_perm, lists)):
        raise PermissionDenied
    return render(request, "admin/live.html", {"live": figures()})
