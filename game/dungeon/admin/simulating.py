"""The page on which bots play a boss or a map, in a process of their own so that no room waits."""

import secrets
import threading
from concurrent.futures import BrokenExecutor
from functools import partial
from typing import Any

from django.contrib import admin
from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext as _

from game.dungeon import models, simulation, timed_trials
from game.dungeon.admin.previews import decimal
from game.dungeon.maps import publishing
from game.dungeon.rules.adventure.bots.measures import Row
from game.dungeon.rules.adventure.bots.study import Study
from game.dungeon.rules.adventure.bots.trials import Outcome
from game.languages.phrasebook import phrase
from game.rooms.engine.workers import Workers

RUNS = 4
"""Fights with a boss, for each size of party."""
SECONDS = 55
"""A proxy commonly gives up on a request after a minute."""
_running = threading.Lock()


def url(page: admin.ModelAdmin[Any]) -> URLPattern:
    """For the admin of monsters, or of maps."""
    view = page.admin_site.admin_view(partial(_view, page))
    return path("<path:object_id>/simulate/", view, name=f"dungeon_{page.opts.model_name}_simulate")


def _view(page: admin.ModelAdmin[Any], request: HttpRequest, object_id: str) -> HttpResponse:
    if not page.has_change_permission(request):
        raise PermissionDenied
    row = get_object_or_404(page.model, pk=unquote(object_id))
    context = page.admin_site.each_context(request) | {
        "title": _("Simulate %(name)s") % {"name": row},
        "opts": page.opts,
        "original": row,
        "is_map": isinstance(row, models.Map),
        "has_draft": isinstance(row, models.Map) and models.Draft.objects.filter(map=row).exists(),
    }
    if request.method == "POST":
        try:
            study = _study(row)
            outcomes = _in_a_worker(study)
        except simulation.CannotSimulate as refusal:
            context["refusal"] = str(refusal)
        else:
            context["rows"] = list(map(_in_words, study.table(outcomes)))
    return TemplateResponse(request, "admin/dungeon/simulation.html", context)


def _study(row: models.Map | models.Monster) -> Study:
    seed = secrets.token_hex(4)
    if isinstance(row, models.Map):
        return simulation.of_map(row.pk, publishing.latest(row), seed, RUNS)
    return simulation.of_boss(row.pk, seed, RUNS)


def _in_a_worker(study: Study) -> list[Outcome]:
    """Not the rooms' worker, where the computer's duels would wait behind it."""
    if not _running.acquire(blocking=False):
        raise simulation.CannotSimulate(_("Another simulation is running. Try again in a minute."))
    workers = Workers()
    try:
        future = workers.run(partial(timed_trials.play, study, SECONDS))
    except BaseException:
        _running.release()
        raise
    # Held until the process is done, which may be after this request has given up.
    future.add_done_callback(lambda _done: _running.release())
    try:
        outcomes: list[Outcome] = future.result(SECONDS)
    except (TimeoutError, BrokenExecutor):
        said = _("The bots did not finish in time. Run “simulate_adventure” on the server instead.")
        raise simulation.CannotSimulate(said) from None
    finally:
        workers.close()
    return outcomes


def _in_words(row: Row) -> dict[str, Any]:
    units = {"s": _("%(number)s s"), "%": _("%(number)s%%")}

    def amount(number: float | None) -> str:
        return "" if number is None else units[row.unit] % {"number": decimal(round(number, 1))}

    if row.low is not None:
        aim = _("%(low)s to %(high)s")
    else:
        aim = _("at most %(high)s") if row.high_holds else _("under %(high)s")
    return {
        "measure": _(row.measure),
        "subject": phrase(row.subject),
        "heroes": row.heroes or "",
        "figure": amount(row.figure),
        "aim": aim % {"low": amount(row.low), "high": amount(row.high)},
        "holds": row.holds,
        "runs": row.runs,
    }
