from typing import Any

from django.contrib import admin
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.forest import models
from game.rooms.models import Seat
from game.workshop.admin.base import ReadOnly, link

_ENDINGS = {
    "won": _("Won"),
    "hunter": _("Fell to the Witch Hunter"),
    "fallen": _("Fell on the way"),
    "gave_up": _("Gave up"),
}
_STATES: dict[str, tuple[Any, dict[str, Any]]] = {
    "playing": (_("Being played"), {"finished_at": None, "seated": True}),
    "saved": (_("Saved"), {"finished_at": None, "seated": False}),
    "finished": (_("Finished"), {"finished_at__isnull": False}),
    "won": (_("Won"), {"ending": "won"}),
}


class State(admin.SimpleListFilter):
    title = _("state")
    parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [(state, title) for state, (title, _conditions) in _STATES.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        state = _STATES.get(self.value() or "")
        return queryset.filter(**state[1]) if state else queryset


@admin.register(models.Run)
class RunAdmin(ReadOnly, admin.ModelAdmin[models.Run]):
    list_display = fields = readonly_fields = (
        *("view", "players", "state", "level", "score", "time", "day", "started_at"),
    )
    list_display_links = None
    list_filter = [State, "party"]
    search_fields = ["runners__name", "runners__player__username"]
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    ordering = ["-started_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        # The saved run holds the seed, and an admin may be playing.
        rows = super().get_queryset(request).defer("saved").prefetch_related("runners__player")
        return rows.annotate(seated=Exists(Seat.objects.filter(room=OuterRef("pk"))))

    @admin.display(description=_("link"))
    def view(self, run: models.Run) -> str:
        words = gettext("Summary") if run.finished_at else gettext("Watch")
        return link(reverse("run", args=[run.pk]) + "?watch=1", words)

    @admin.display(description=_("players"))
    def players(self, run: models.Run) -> str:
        return ", ".join(runner.shown_name for runner in run.runners.all())

    @admin.display(description=_("state"))
    def state(self, run: Any) -> str:
        if run.ending:
            return str(_ENDINGS[run.ending])
        if run.phase == "gathering":
            return gettext("Gathering")
        return str(_STATES["playing" if run.seated else "saved"][0])

    @admin.display(description=_("time"), ordering="seconds")
    def time(self, run: models.Run) -> str:
        return "{}:{:02}".format(*divmod(int(run.seconds), 60))
