from typing import Any

from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.duel.models import Tournament
from game.duel.tournaments import rounds
from game.workshop.admin.base import ReadOnly, link


@admin.register(Tournament)
class TournamentAdmin(ReadOnly, admin.ModelAdmin[Tournament]):
    """Entrants have no admin page: they hold decks and drafts, and an admin may be playing."""

    list_display = fields = readonly_fields = (
        *("view", "format", "state", "host"),
        *("players", "progress", "made_at"),
    )
    list_display_links = None
    list_filter = ["state", "format"]
    list_select_related = ["host"]
    search_fields = ["id", "host__username"]
    ordering = ["-made_at"]
    actions = ["call_off"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).annotate(players=Count("entrants"))

    def has_call_off_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("duel.change_tournament")

    @admin.action(description=_("Call off the selected tournaments"), permissions=["call_off"])
    def call_off(self, request: HttpRequest, queryset: QuerySet[Tournament]) -> None:
        called_off = [it for it in queryset if rounds.call_off(it.pk)]
        for tournament in called_off:
            self.log_change(request, tournament, gettext("Called off."))
        told = gettext("Tournaments called off: %(count)s.") % {"count": len(called_off)}
        self.message_user(request, told)

    @admin.display(description=_("players"))
    def players(self, tournament: Any) -> int:
        return int(tournament.players)

    @admin.display(description=_("round"))
    def progress(self, tournament: Tournament) -> str:
        return f"{tournament.round} / {tournament.rounds}" if tournament.round else ""

    @admin.display(description=_("link"))
    def view(self, tournament: Tournament) -> str:
        return link(reverse("tournament", args=[tournament.pk]), tournament.pk)
