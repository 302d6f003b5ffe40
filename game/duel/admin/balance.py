"""Win rates from real matches, and from stored simulations."""

from datetime import timedelta
from itertools import groupby
from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from reversion.models import Version

from game.duel import models
from game.duel.admin.chart import chart
from game.duel.balance import Balance, Outcome, tally
from game.duel.models.play import FORMATS
from game.workshop.admin.base import ReadOnly

MOST_MATCHES = 5000
FEWEST_TURNS = 5
"""By then both players have had two."""
_PLAYED_OUT = "slain", "conceded"


class Sample(forms.Form):
    """Which matches to count, and which cards to show. An empty choice is the default."""

    format = forms.ChoiceField(
        label=_("Format"),
        required=False,
        choices={"" if it == "classic" else it: name for it, name in FORMATS.items()},
    )
    players = forms.ChoiceField(
        label=_("Matches"),
        required=False,
        choices={"": _("Between people"), "computer": _("Against the computer"), "all": _("All")},
    )
    period = forms.ChoiceField(
        label=_("Period"),
        required=False,
        choices={
            "": _("The last 30 days"),
            "7": _("The last 7 days"),
            "edit": _("Since the last edit"),
            "all": _("All time"),
        },
    )

    family = forms.ChoiceField(
        label=_("Family"), required=False, choices={"": _("All"), **models.Card.FAMILIES}
    )

    def matches(self) -> QuerySet[models.Match]:
        self.full_clean()
        players, period = map(self.cleaned_data.get, ("players", "period"))
        rows = models.Match.objects.exclude(finished_at=None)
        rows = rows.filter(format=self.cleaned_data.get("format") or "classic")
        if players != "all":
            computer = models.Participant.objects.filter(match=OuterRef("pk")).exclude(computer="")
            rows = rows.filter(Exists(computer) if players else ~Exists(computer))
        if period == "edit":
            edits = Version.objects.filter(content_type__app_label="duel")
            if last := edits.select_related("revision").first():
                rows = rows.filter(started_at__gte=last.revision.date_created)
        elif period != "all":
            rows = rows.filter(finished_at__gte=timezone.now() - timedelta(int(period or 30)))
        return rows


def measure(matches: QuerySet[models.Match]) -> tuple[Balance, int]:
    """Counts the latest matches. Also returns how many of them had to be left out."""
    latest = matches.order_by("-finished_at").values("pk")[:MOST_MATCHES]
    sides = models.Participant.objects.filter(match__in=latest).order_by("match", "side")
    rows = sides.values_list("match", "match__winner", "match__reason", "match__turn", "drawn")
    outcomes, left_out = [], 0
    for (_key, winner, reason, turn), (first, second) in groupby(rows, lambda row: row[:4]):
        if reason in _PLAYED_OUT and turn >= FEWEST_TURNS:
            outcomes.append(Outcome((frozenset(first[4]), frozenset(second[4])), winner))
        else:
            left_out += 1
    return tally(outcomes), left_out


@admin.register(models.Balance)
class BalanceAdmin(ReadOnly, admin.ModelAdmin[models.Balance]):
    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.changelist_view)
        return [path("", view, name="duel_balance_changelist")]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        sample = Sample(request.GET)
        balance, left_out = measure(sample.matches())
        context = {
            "title": _("Balance"),
            "opts": self.opts,
            "sample": sample,
            "chart": chart(balance, sample.cleaned_data.get("family", "")),
            "left_out": left_out,
            "fewest_turns": FEWEST_TURNS,
            "most": MOST_MATCHES,
            "simulations": models.Simulation.objects.defer("balance")[:5],
        }
        context |= self.admin_site.each_context(request)
        return TemplateResponse(request, "admin/duel/balance.html", context)


@admin.register(models.Simulation)
class SimulationAdmin(admin.ModelAdmin[models.Simulation]):
    """Only `simulate_duels` adds them."""

    change_form_template = "admin/duel/simulation.html"
    list_display = ["title", "matches", "created_at"]
    fields = readonly_fields = ("title",)

    @admin.display(description=_("matches"))
    def matches(self, simulation: models.Simulation) -> Any:
        return simulation.balance.get("matches")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        context["title"] = _("A simulation")
        try:
            context["chart"] = chart(Balance.read(context["original"].balance))
        except ValueError as error:
            context["unreadable"] = error
        return super().render_change_form(request, context, *args, **kwargs)
