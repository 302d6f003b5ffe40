from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import FloatField
from django.utils.translation import gettext_lazy as _

from game.dungeon import models
from game.dungeon.admin.base import NoAdding


class PlainNumberInput(forms.NumberInput):
    def format_value(self, value: Any) -> str:
        return (super().format_value(value) or "").removesuffix(".0")


@admin.register(models.Number)
class NumberAdmin(NoAdding, admin.ModelAdmin[models.Number]):
    list_display = ["meaning", "value", "unit", "shipped"]
    list_editable = ["value"]
    list_display_links = None
    formfield_overrides = {FloatField: {"widget": PlainNumberInput}}

    @admin.display(description=_("meaning"))
    def meaning(self, number: models.Number) -> str:
        return str(number)

    @admin.display(description=_("unit"))
    def unit(self, number: models.Number) -> str:
        return {"seconds": str(_("seconds")), "percent": "%"}.get(number.name.split("_")[-1], "")

    @admin.display(description=_("starting value"))
    def shipped(self, number: models.Number) -> str:
        return str(number.FIELDS[number.name].default)
