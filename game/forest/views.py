from collections.abc import Iterable

from django.contrib import messages
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from game.core.contract import Refusal
from game.forest import models, runs, titles
from game.rooms.engine.quota import quota
from game.rooms.storage import seating

SHOWN, LIVE_SHOWN = 10, 5


def start(request: HttpRequest) -> HttpResponse:
    player = request.user.pk or 0
    listed = models.Run.objects.defer("saved").prefetch_related("runners__player")
    stayers = models.Runner.objects.filter(run=OuterRef("pk"), stayed=True)
    best = listed.filter(Exists(stayers), phase="ended").order_by("-score", "finished_at")
    own = listed.filter(runners__player=player, runners__stayed=True, runners__score__isnull=False)
    parties = runs.unfinished(player).filter(party=True).prefetch_related("runners__player")
    live = listed.filter(phase__in=["running", "totem"]).exclude(room__seats=None)
    context = {
        "saved": runs.saved_solo(player),
        "parties": parties[:SHOWN],
        "best": _rows(best[:SHOWN]),
        "best_today": _rows(best.filter(day=timezone.now().date())[:SHOWN]),
        "own_best": _rows(own.order_by("-runners__score")[:3]),
        "live": live.order_by("-started_at")[:LIVE_SHOWN],
        "next": reverse("own_run"),
    }
    return render(request, "forest/start.html", context)


def _rows(ended: Iterable[models.Run]) -> list[dict[str, object]]:
    """A party's build is all that any of them picked, once each."""
    rows: list[dict[str, object]] = []
    for run in ended:
        runners = [runner for runner in run.runners.all() if runner.stayed]
        picks = [slug for runner in runners for slug in runner.picks]
        shown = picks if len(runners) == 1 else dict.fromkeys(picks)
        rows.append(
            {
                "run": run,
                "names": [it.shown_name for it in runners],
                "time": "{}:{:02}".format(*divmod(int(run.seconds), 60)),
                "picks": [(slug, titles.ABILITIES[slug]) for slug in shown],
            }
        )
    return rows


@require_POST
def new_run(request: HttpRequest) -> HttpResponse:
    """With `party` it opens a lobby, and with `daily` it takes the day's seed.

    `replace` names the saved run that the player has agreed to lose. `after` names the run on
    whose summary the button was pressed.
    """
    if not (player := request.user.pk):
        return redirect("forest")
    party, daily = "party" in request.POST, "daily" in request.POST
    try:
        with transaction.atomic():
            seating.lock_seating()  # Two members who press at once must find one lobby.
            if party:
                return redirect("run", _lobby(request, player, daily))
            saved = runs.saved_solo(player)
            if saved and request.POST.get("replace") != saved.pk:
                return redirect(reverse("replace_run", query={"daily": 1} if daily else None))
            quota.take(player)
            return redirect("run", runs.open_run(player, daily=daily))
    except Refusal as refusal:
        if refusal.code == "too_many_rooms":
            words = (
                _("You have started too many games. Try again in %(seconds)s s.") % refusal.details
            )
        else:
            words = _("The server is too busy for another run. Try again in a while.")
        messages.error(request, words)
        return redirect("forest")


def _lobby(request: HttpRequest, player: int, daily: bool) -> str:
    """A new one, unless the party that has just played is gathering again."""
    after = request.POST.get("after", "")
    was_in_it = after.isalnum() and models.Runner.objects.filter(run=after, player=player).exists()
    if was_in_it and (lobby := runs.next_lobby(after)):
        return lobby
    quota.take(player)
    lobby = runs.open_run(player, party=True, daily=daily, follows=after if was_in_it else "")
    runs.clear_lobby(request.session.get("forest_party", ""))
    request.session["forest_party"] = lobby
    return lobby


def replace_run(request: HttpRequest) -> HttpResponse:
    """Asks before a new run takes the place of the saved one."""
    if not (saved := runs.saved_solo(request.user.pk or 0)):
        return redirect("forest")
    return render(request, "forest/replace.html", {"saved": saved, "daily": "daily" in request.GET})


def play(request: HttpRequest, run: str = "") -> HttpResponse:
    """With no run named, the page's socket resumes the player's own, or starts one."""
    row = get_object_or_404(models.Run.objects.defer("saved"), pk=run) if run else None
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
