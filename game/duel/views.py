from typing import Any
from urllib.parse import urlencode

import msgspec
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from game.duel import challenges, matches, models, queues, replays
from game.duel.models.play import FORMATS
from game.duel.rules.views import told
from game.duel.tournaments import showing
from game.rooms.models import Seat

LIVE_SHOWN, RECENT_SHOWN = 20, 5


def hall(request: HttpRequest) -> HttpResponse:
    query = urlencode({"queue": 1} | _kept(request, "format", "deck"))
    return _table(request, next=f"{request.path}?{query}", format=request.GET.get("format"))


def match(request: HttpRequest, match: str) -> HttpResponse:
    if not (row := _matches().filter(pk=match).first()):
        return render(request, "duel/over.html", status=404)
    watching = _side_of(request, row) is None
    # A player keeps their seat at the result for a while, so that a reload returns to it.
    if row.finished_at and not Seat.objects.filter(room=match, player=request.user.pk or 0):
        return redirect(reverse("replay", args=[match]) + ("" if watching else "#end"))
    return _table(request, match=match, watching=watching)


def new_challenge(request: HttpRequest) -> HttpResponse:
    code = challenges.new_code(request.GET.get("format", "classic"))
    return redirect(reverse("challenge", args=[code], query=_kept(request, "deck")))


@never_cache
def challenge(request: HttpRequest, challenge: str) -> HttpResponse:
    used = _matches().filter(challenge=challenge).order_by("-started_at").first()
    if used and not used.finished_at and _side_of(request, used) is not None:
        return redirect("match", used.pk)
    context = {"challenge": challenge, "format": challenges.format_of(challenge)}
    over = used or challenges.has_expired(challenge)
    if over and not challenges.is_awaited(challenge, request.user.pk or 0):
        return render(request, "duel/over.html", context | {"it": used})
    return _table(request, **context)


def live(request: HttpRequest) -> HttpResponse:
    return render(request, "duel/news.html", _news(request.user.pk or 0))


def replay(request: HttpRequest, match: str) -> HttpResponse:
    if not (row := _matches().filter(pk=match).first()):
        return render(request, "duel/over.html", status=404)
    if not row.finished_at:
        return redirect("match", match)
    wager = row.wager and _side_of(request, row) is not None
    context = {"match": match, "names": row.names, "own_wager": wager}
    context["format_name"] = FORMATS[row.format]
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


def _kept(request: HttpRequest, *names: str) -> dict[str, str]:
    """Those of the query's values that go on to the next page."""
    return {name: request.GET[name] for name in names if name in request.GET}


def _matches() -> QuerySet[models.Match]:
    return models.Match.objects.defer("snapshot", "replay").prefetch_related("participants")


def _live() -> QuerySet[models.Match]:
    return _matches().filter(finished_at=None).order_by("-started_at")[:LIVE_SHOWN]


def _news(player: int) -> dict[str, Any]:
    """The lists that change while the hall is open."""
    tournaments = showing.current(player) if player else []
    return {"live": _live(), "waiting": queues.waiting(player), "tournaments": tournaments}


def _side_of(request: HttpRequest, row: models.Match) -> int | None:
    player = request.user.pk or 0
    return next((it.side for it in row.participants.all() if it.player_id == player), None)


def _table(request: HttpRequest, format: str | None = None, **context: Any) -> HttpResponse:
    player = request.user.pk or 0
    sides = models.Participant.objects.filter(player=player).exclude(match__reason="")
    last = list(sides.order_by("-pk").values_list("match", flat=True)[:RECENT_SHOWN])
    lists = _news(player) | {"recent": _matches().filter(pk__in=last).order_by("-finished_at")}
    format = format if format in FORMATS else "classic"
    context |= {"format": format, "format_name": FORMATS[format]}
    page = "duel/table.html" if player else "duel/welcome.html"
    return render(request, page, {"next": request.path} | lists | context)
