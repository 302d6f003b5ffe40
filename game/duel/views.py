from typing import Any

import msgspec
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from game.duel import challenges, matches, models, replays
from game.duel.rules.views import told
from game.rooms.models import Seat

LIVE_SHOWN, RECENT_SHOWN = 20, 5


def hall(request: HttpRequest) -> HttpResponse:
    return _table(request, next=f"{request.path}?queue=1")


def match(request: HttpRequest, match: str) -> HttpResponse:
    if not (row := _matches().filter(pk=match).first()):
        return render(request, "duel/over.html", status=404)
    watching = _side_of(request, row) is None
    # A player keeps their seat at the result for a while, so that a reload returns to it.
    if row.finished_at and not Seat.objects.filter(room=match, player=request.user.pk or 0):
        return redirect(reverse("replay", args=[match]) + ("" if watching else "#end"))
    return _table(request, match=match, watching=watching)


def new_challenge(request: HttpRequest) -> HttpResponse:
    return redirect("challenge", challenges.new_code())


@never_cache
def challenge(request: HttpRequest, challenge: str) -> HttpResponse:
    used = _matches().filter(challenge=challenge).order_by("-started_at").first()
    if used and not used.finished_at and _side_of(request, used) is not None:
        return redirect("match", used.pk)
    over = used or challenges.has_expired(challenge)
    if over and not challenges.is_awaited(challenge, request.user.pk or 0):
        return render(request, "duel/over.html", {"challenge": challenge, "it": used})
    return _table(request, challenge=challenge)


def live(request: HttpRequest) -> HttpResponse:
    return render(request, "duel/live.html", {"live": _live()})


def replay(request: HttpRequest, match: str) -> HttpResponse:
    if not (row := _matches().filter(pk=match).first()):
        return render(request, "duel/over.html", status=404)
    if not row.finished_at:
        return redirect("match", match)
    wager = row.wager and _side_of(request, row) is not None
    context = {"match": match, "names": row.names, "own_wager": wager}
    return render(request, "duel/replay.html", context)


@require_safe
@gzip_page
def replay_data(request: HttpRequest, match: str) -> HttpResponse:
    row = get_object_or_404(models.Match.objects.exclude(replay=None).only("replay"), pk=match)
    return HttpResponse(replays.shown(row, request.user.pk), "application/json")


@require_safe
@never_cache
@gzip_page
def battle_log(request: HttpRequest, match: str) -> HttpResponse:
    """The steps so far, without what this viewer may not see."""
    if not request.user.is_authenticated:
        return HttpResponse(status=403)
    row = get_object_or_404(_matches(), pk=match)
    side = _side_of(request, row)
    steps = [told(step, side) for step in matches.steps_of(match)]
    return HttpResponse(msgspec.json.encode({"steps": steps}), "application/json")


def _matches() -> QuerySet[models.Match]:
    return models.Match.objects.defer("snapshot", "replay").prefetch_related("participants")


def _live() -> QuerySet[models.Match]:
    return _matches().filter(finished_at=None).order_by("-started_at")[:LIVE_SHOWN]


def _side_of(request: HttpRequest, row: models.Match) -> int | None:
    player = request.user.pk or 0
    return next((it.side for it in row.participants.all() if it.player_id == player), None)


def _table(request: HttpRequest, **context: Any) -> HttpResponse:
    player = request.user.pk or 0
    sides = models.Participant.objects.filter(player=player).exclude(match__reason="")
    last = list(sides.order_by("-pk").values_list("match", flat=True)[:RECENT_SHOWN])
    lists = {"live": _live(), "recent": _matches().filter(pk__in=last).order_by("-finished_at")}
    page = "duel/table.html" if player else "duel/welcome.html"
    return render(request, page, {"next": request.path} | lists | context)
