"""The live part of the admin's first page."""

from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.models import Report, Sanction
from game.core.contract import Json
from game.dungeon.game_type import DungeonType
from game.dungeon.models import Playtest
from game.lobby.seats import live_realms


def figures() -> Json:
    realms = live_realms()
    mutes = Sanction.in_force().filter(kind=Sanction.MUTE)
    return {
        "realms": realms,
        "playing": sum(len(seats) for _, seats in realms),
        "slots": DungeonType.slots,
        "playtests": Playtest.objects.exclude(room__seats=None).select_related("tester"),
        "muted": set(mutes.values_list("player", flat=True)),
        "open_reports": Report.objects.filter(closed_at=None).count(),
    }


@permission_required("dungeon.view_realm", raise_exception=True)
def live(request: HttpRequest) -> HttpResponse:
    return render(request, "admin/live.html", {"live": figures()})
