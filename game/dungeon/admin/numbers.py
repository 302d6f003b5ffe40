from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Case, FloatField, QuerySet, When
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from game.dungeon import models
from game.workshop.admin.base import NoAdding, PlainNumberInput, link, page
from game.workshop.admin.history import KeepsHistory

_GROUPS = {
    "step_seconds": _("Classic, and all games"),
    "adventure_step_seconds": _("Adventure: heroes and realms"),
    "monster_health": _("Adventure: monsters"),
    "monster_gold": _("Adventure: loot"),
    "arena_damage_percent": _("Adventure: the arena"),
}
"""By the first number of each, in the order of `Tuning`."""
_NAMES = list(models.Number.FIELDS)


def _group_of(name: str) -> str:
    return next(it for it in _NAMES[_NAMES.index(name) :: -1] if it in _GROUPS)


class GroupFilter(admin.SimpleListFilter):
    title, parameter_name = _("subject"), "group"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Any:
        return _GROUPS.items()

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        names = [name for name in _NAMES if self.value() in (None, _group_of(name))]
        return queryset.filter(name__in=names)


class ListedNumberForm(forms.ModelForm[models.Number]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.name:
            self.fields["value"].widget.attrs["aria-label"] = str(self.instance)


@admin.register(models.Number)
class NumberAdmin(NoAdding, KeepsHistory, admin.ModelAdmin[models.Number]):
    list_display = ["meaning", "value", "unit", "bounds", "shipped", "history"]
    list_filter = [GroupFilter]
    show_facets = admin.ShowFacets.NEVER
    sortable_by = ()
    list_editable = ["value"]
    list_display_links = None
    fields = ["value", "bounds", "shipped"]
    readonly_fields = ["bounds", "shipped"]
    formfield_overrides = {FloatField: {"widget": PlainNumberInput}}

    def get_ordering(self, request: HttpRequest) -> Any:
        # A number that an upgrade brings has the highest id, and still belongs in its group.
        return [Case(*(When(name=name, then=at) for at, name in enumerate(_NAMES))).asc()]

    def get_changelist_form(self, request: HttpRequest, **kwargs: Any) -> Any:
        return super().get_changelist_form(request, form=ListedNumberForm, **kwargs)

    def in_history(self, field: Any, value: Any) -> str:
        return super().in_history(field, value).removesuffix(".0")

    @admin.display(description=_("meaning"))
    def meaning(self, number: models.Number) -> str:
        if heading := _GROUPS.get(number.name):
            return format_html('<h2 class="group">{}</h2>{}', heading, number)
        return str(number)

    @admin.display(description=_("unit"), empty_value="")
    def unit(self, number: models.Number) -> str:
        return {"seconds": str(_("seconds")), "percent": "%"}.get(number.name.split("_")[-1], "")

    @admin.display(description=_("allowed"))
    def bounds(self, number: models.Number) -> str:
        return _("%(low)s to %(high)s") % dict(number.FIELDS[number.name].metadata)

    @admin.display(description=_("starting value"))
    def shipped(self, number: models.Number) -> str:
        return str(number.FIELDS[number.name].default)

    @admin.display(description=_("history"))
    def history(self, number: models.Number) -> str:
        return link(page(models.Number, number.pk, "history"), _("History"))
