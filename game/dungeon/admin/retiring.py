"""Deleting kinds. One that anything still needs is retired instead."""

from collections.abc import Iterable
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.dungeon import models
from game.dungeon.admin.uses import users
from game.dungeon.models.content import Kind
from game.dungeon.rules.items import GROUND, NOWHERE
from game.dungeon.rules.kinds import PRIZE
from game.workshop.admin.history import KeepsHistory

PRIZE_WARNING = gettext_lazy(
    "It is the Witch Hunter’s prize. While it is retired, the Forest’s winners get no item."
)


def needs(kind: Kind) -> list[str]:
    """Why it cannot be deleted."""
    if isinstance(kind, models.ItemKind):
        # Gone items are not counted: there may be millions, and no index covers them.
        column, present = "item", kind.item_set.exclude(place=NOWHERE)
        uses: dict[str, int] = {
            _("Held by heroes: %(count)s."): present.exclude(hero=None).count(),
            _("On the ground: %(count)s."): present.filter(place=GROUND).count(),
            _("The ledger records some that no longer exist."): kind.item_set.filter(
                place=NOWHERE
            ).exists(),
            str(PRIZE_WARNING): is_prize(kind),
        }
    else:
        column, alive = "minion", models.Minion.objects.filter(kind=kind.pk)
        uses = {_("Alive in realms: %(count)s."): alive.count()}
    reasons = [said % {"count": count} for said, count in uses.items() if count]
    for row in users(kind):
        words = {"sort": row._meta.verbose_name, "name": row}
        reasons.append(_("Used by “%(name)s” (%(sort)s).") % words)
    fixing = set(models.Spot.objects.filter(**{column: kind}).values_list("map", flat=True))
    for slug, spots in models.Draft.objects.values_list("map", "blueprint__spots"):
        if any(spot.get(column) == kind.pk for spot in spots or ()):
            fixing.add(slug)
    maps = models.Map.objects.filter(pk__in=fixing)
    return reasons + [_("%(map)s fixes it to a tile.") % {"map": row} for row in maps]


def is_prize(kind: Kind) -> bool:
    return isinstance(kind, models.ItemKind) and kind.pk == PRIZE


def _listed_by(kind: Kind) -> QuerySet[models.Map]:
    is_item = isinstance(kind, models.ItemKind)
    way, key = ("loot__kind", "loot") if is_item else ("minions", "minions")
    drafts = models.Draft.objects.values_list("map", f"blueprint__{key}")
    drafted = [slug for slug, listed in drafts if kind.pk in (listed or ())]
    return models.Map.objects.filter(Q(**{way: kind}) | Q(pk__in=drafted)).distinct()


class Retires(KeepsHistory):
    actions = ["retire", "bring_back", "delete_selected"]

    @admin.action(description=gettext_lazy("Retire"), permissions=["change"])
    def retire(self, request: HttpRequest, kinds: Iterable[Kind]) -> None:
        said = _("Retired: %(names)s. No new ones appear, and those that exist stay.")
        self._set_retired(request, kinds, True, said)

    @admin.action(description=gettext_lazy("Bring back"), permissions=["change"])
    def bring_back(self, request: HttpRequest, kinds: Iterable[Kind]) -> None:
        self._set_retired(request, kinds, False, _("Back in play: %(names)s."))

    @admin.action(description=gettext_lazy("Delete, or retire if in use"), permissions=["delete"])
    def delete_selected(self, request: HttpRequest, kinds: QuerySet[Any]) -> HttpResponse | None:
        if not request.POST.get("post"):
            return self._ask(request, kinds)
        with transaction.atomic():
            # Locked, so that no realm can make one between the look and the deletion.
            chosen = list(kinds.select_for_update())
            unused = [kind for kind in chosen if not needs(kind)]
            said = _("Retired, not deleted, because in use: %(names)s. No new ones appear.")
            self._set_retired(request, [it for it in chosen if it not in unused], True, said)
            if unused:
                self.log_deletions(request, kinds.filter(pk__in=[it.pk for it in unused]))
                said = _("Deleted: %(names)s. “Recover deleted” can undo that.")
                messages.success(request, said % {"names": ", ".join(map(str, unused))})
            for kind in unused:
                self.delete_model(request, kind)
        return None

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if obj.retired and is_prize(obj):
            messages.warning(request, f"{obj}: {PRIZE_WARNING}")

    def delete_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        if not self.has_delete_permission(request):
            raise PermissionDenied
        if not (kinds := self.get_queryset(request).filter(pk=unquote(object_id))):
            raise Http404
        question = self.delete_selected(request, kinds)
        return question or redirect(f"admin:dungeon_{self.opts.model_name}_changelist")

    def _ask(self, request: HttpRequest, kinds: Iterable[Kind]) -> HttpResponse:
        fates = [{"kind": it, "needs": needs(it), "maps": _listed_by(it)} for it in kinds]
        retiring = [fate for fate in fates if fate["needs"]]
        deleting = [fate for fate in fates if not fate["needs"]]
        verb = _("Retire") if not deleting else _("Retire and delete") if retiring else _("Delete")
        context = {"title": verb, "opts": self.opts, "retiring": retiring, "deleting": deleting}
        context |= {"fates": fates, "art": self.art} | self.admin_site.each_context(request)
        return TemplateResponse(request, "admin/dungeon/retire.html", context)

    @transaction.atomic
    def _set_retired(
        self, request: HttpRequest, kinds: Iterable[Kind], retired: bool, said: str
    ) -> None:
        for kind in kinds:
            if kind.retired != retired:
                kind.retired = retired
                self.save_model(request, kind, None, True)
                self.log_change(request, kind, _("Retired.") if retired else _("Brought back."))
        if names := ", ".join(map(str, kinds)):
            messages.success(request, said % {"names": names})
