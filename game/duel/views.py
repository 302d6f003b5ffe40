import secrets

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from game.duel import models, saved

LIVE_SHOWN, RECENT_SHOWN = 20, 5


def _matches() -> QuerySet[models.Match]:
    return models.Match.objects.defer("snapshot", "replay").prefetch_related("participants")


def _live() -> QuerySet[models.Match]:
    return _matches().filter(finished_at=None).order_by("-started_at")[:LIVE_SHOWN]


def table(request: HttpRequest, match: str = "", challenge: str = "") -> HttpResponse:
    watching, player = False, request.user.pk or 0
    if match:
        row = get_object_or_404(_matches(), pk=match)
        if row.finished_at:
            return redirect("replay", match)
        watching = all(it.player_id != player for it in row.participants.all())
    own = _matches().filter(participants__player=player).exclude(finished_at=None)
    context = {
        "match": match,
        "watching": watching,
        "challenge": challenge,
        "live": _live(),
        "recent": own.order_by("-finished_at")[:RECENT_SHOWN],
        "next": request.path if match or challenge else f"{request.path}?queue=1",
    }
    return render(request, "duel/table.html" if player else "duel/welcome.html", context)


def new_challenge(request: HttpRequest) -> HttpResponse:
    """Nothing is stored: whoever waits with the same code is the friend."""
    return redirect("challenge", secrets.token_hex(6))


def live(request: HttpRequest) -> HttpResponse:
    return render(request, "duel/live.html", {"live": _live()})


def replay(request: HttpRequest, match: str) -> HttpResponse:
    row = get_object_or_404(_matches(), pk=match)
    if not row.finished_at:
        return redirect("match", match)
    played = any(it.player_id == (request.user.pk or 0) for it in row.participants.all())
    wager = played and models.Match.objects.filter(pk=match, snapshot__wager=True).exists()
    context = {"match": match, "names": row.names, "own_wager": wager}
    return render(request, "duel/replay.html", context)


@require_safe
@gzip_page
def replay_data(request: HttpRequest, match: str) -> HttpResponse:
    row = get_object_or_404(models.Match.objects.exclude(replay=None).only("replay"), pk=match)
    return HttpResponse(saved.unpack_replay(bytes(row.replay or b"")), "application/json")
