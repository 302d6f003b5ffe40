from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import FloatField
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from game.dungeon import models
from game.workshop.admin.base import NoAdding, link, page
from game.workshop.admin.history import KeepsHistory


class PlainNumberInput(forms.NumberInput):
    def format_value(self, value: Any) -> str:
        return (super().format_value(value) or "").removesuffix(".0")


class ListedNumberForm(forms.ModelForm[models.Number]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.name:
            self.fields["value"].widget.attrs["aria-label"] = str(self.instance)


@admin.register(models.Number)
class NumberAdmin(NoAdding, KeepsHistory, admin.ModelAdmin[models.Number]):
    list_display = ["meaning", "value", "unit", "bounds", "shipped", "history"]
    list_editable = ["value"]
    list_display_links = None
    fields = ["value", "bounds", "shipped"]
    readonly_fields = ["bounds", "shipped"]
    formfield_overrides = {FloatField: {"widget": PlainNumberInput}}

    def get_changelist_form(self, request: HttpRequest, **kwargs: Any) -> Any:
        return super().get_changelist_form(request, form=ListedNumberForm, **kwargs)

    def in_history(self, field: Any, value: Any) -> str:
        return super().in_history(field, value).removesuffix(".0")

    @admin.display(description=_("meaning"))
    def meaning(self, number: models.Number) -> str:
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
