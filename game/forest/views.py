from collections.abc import Iterable

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from game.core.contract import Refusal
from game.forest import models, runs, titles

SHOWN, LIVE_SHOWN = 10, 5


def start(request: HttpRequest) -> HttpResponse:
    player = request.user.pk or 0
    listed = models.Run.objects.defer("tale").prefetch_related("runners")
    best = listed.filter(phase="ended").order_by("-score", "finished_at")
    live = listed.filter(phase__in=["running", "totem"]).exclude(room__seats=None)
    context = {
        "saved": runs.saved_solo(player),
        "parties": runs.unfinished(player).filter(party=True).prefetch_related("runners")[:3],
        "best": _rows(best[:SHOWN]),
        "best_today": _rows(best.filter(day=timezone.now().date())[:SHOWN]),
        "own_best": _rows(best.filter(runners__player=player)[:3]),
        "live": live.order_by("-started_at")[:LIVE_SHOWN],
        "next": reverse("own_run"),
    }
    return render(request, "forest/start.html", context)


def _rows(ended: Iterable[models.Run]) -> list[dict[str, object]]:
    """A party's build is all that any of them picked, once each."""
    rows: list[dict[str, object]] = []
    for run in ended:
        runners = list(run.runners.all())
        picks = [slug for runner in runners for slug in runner.picks]
        shown = picks if len(runners) == 1 else dict.fromkeys(picks)
        rows.append(
            {
                "run": run,
                "names": [it.name if it.player_id else _("A deleted player") for it in runners],
                "time": "{}:{:02}".format(*divmod(int(run.seconds), 60)),
                "picks": [(slug, titles.ABILITIES[slug]) for slug in shown],
            }
        )
    return rows


@require_POST
def new_run(request: HttpRequest) -> HttpResponse:
    """With `party` it opens a lobby, and with `daily` it takes the day's seed."""
    if not request.user.pk:
        return redirect("forest")
    party, daily = "party" in request.POST, "daily" in request.POST
    try:
        with transaction.atomic():
            run = runs.open_run(request.user.pk, party, daily)
            if party:
                runs.clear_lobby(request.session.get("forest_party", ""))
                request.session["forest_party"] = run
    except Refusal:
        messages.error(request, _("The server is too busy for another run. Try again in a while."))
        return redirect("forest")
    return redirect("run", run)


def play(request: HttpRequest, run: str = "") -> HttpResponse:
    """With no run named, the page's socket resumes the player's own, or starts one."""
    row = get_object_or_404(models.Run.objects.defer("tale"), pk=run) if run else None
    may_play = (
        row is None
        or row.phase == "gathering"
        or row.runners.filter(player=request.user.pk or 0).exists()
    )
    context = {
        "run": row,
        "watching": row is not None and ("watch" in request.GET or not may_play),
        "next": request.get_full_path(),
    }
    return render(
        request, "forest/play.html" if request.user.pk else "forest/welcome.html", context
    )
