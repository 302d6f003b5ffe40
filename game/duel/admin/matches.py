from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.duel import models
from game.workshop.admin.base import ReadOnly, link

_ENDINGS = {
    "conceded": _("by concession"),
    "absent": _("as the other left"),
    "idle": _("as the other stood idle"),
    "kicked": _("as the other was kicked"),
}


class State(admin.SimpleListFilter):
    title = _("state")
    parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("running", _("Running")), ("finished", _("Finished"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        state = self.value()
        return queryset.filter(finished_at__isnull=state == "running") if state else queryset


@admin.register(models.Match)
class MatchAdmin(ReadOnly, admin.ModelAdmin[models.Match]):
    list_display = fields = readonly_fields = (
        "view",
        "players",
        "result",
        "format",
        "turn",
        "rated",
        "started_at",
    )
    list_display_links = None
    list_filter = [State, "format", "rated"]
    search_fields = ["participants__name", "participants__player__username"]
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    ordering = ["-started_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        # A snapshot holds both hands and decks, and an admin may be playing.
        rows = super().get_queryset(request).defer("snapshot", "replay")
        return rows.prefetch_related("participants__player")

    @admin.display(description=_("first and second player"))
    def players(self, match: models.Match) -> str:
        return str(match)

    @admin.display(description=_("result"))
    def result(self, match: models.Match) -> str:
        if not match.finished_at:
            return gettext("Running")
        if match.winner is None:
            return gettext("Abandoned") if match.reason == "abandoned" else gettext("A draw")
        won = gettext("%(name)s won") % {"name": match.names[match.winner]}
        return f"{won} {_ENDINGS.get(match.reason, '')}".rstrip()

    @admin.display(description=_("link"))
    def view(self, match: models.Match) -> str:
        if match.finished_at:
            return link(reverse("replay", args=[match.pk]), _("Replay"))
        return link(reverse("match", args=[match.pk]), _("Watch"))
