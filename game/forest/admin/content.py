from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.db.models import Case, When
from django.http import HttpRequest, HttpResponse
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.core.contract import Json
from game.forest import models, titles
from game.forest.admin import forms, labels, waves
from game.forest.admin.base import NumbersAdmin
from game.forest.admin.fields import figure
from game.forest.rules import names


def _column(name: str, label: labels.Label) -> Any:
    def cell(row: Any) -> str:
        return figure(row.numbers[name])

    cell.__name__ = name
    return admin.display(cell, description=label.name)


def _in_order(slugs: Iterable[str]) -> list[Any]:
    return [Case(*(When(pk=slug, then=place) for place, slug in enumerate(slugs))).asc()]


def _figure_art(slug: str) -> str:
    return static(f"art/forest/figures/{slug}-1.svg")


def _titled(address: str, title: object) -> str:
    return format_html(
        '<span class="titled"><img class="picture" src="{}" alt=""> {}</span>', address, title
    )


@admin.register(models.Enemy)
class EnemyAdmin(NumbersAdmin):
    form = forms.EnemyForm
    list_display = ["titled", *(_column(*it) for it in labels.ENEMY.items()), "edited"]
    ordering = _in_order(names.ENEMIES)

    def art(self, row: models.Enemy) -> str:
        return _figure_art(row.pk)

    @admin.display(description=_("name"))
    def titled(self, row: models.Enemy) -> str:
        return _titled(self.art(row), row)


@admin.register(models.Ability)
class AbilityAdmin(NumbersAdmin):
    form = forms.AbilityForm
    list_display = ["titled", "kind", "its_numbers", "edited"]
    ordering = _in_order(names.ABILITIES)

    def art(self, row: models.Ability) -> str:
        return static(f"art/forest/abilities/{row.pk}.svg")

    @admin.display(description=_("name"))
    def titled(self, row: models.Ability) -> str:
        return _titled(self.art(row), row)

    @admin.display(description=_("kind"))
    def kind(self, row: models.Ability) -> str:
        return gettext("Passive") if row.pk in names.PASSIVES else gettext("Active")

    @admin.display(description=_("numbers"))
    def its_numbers(self, row: models.Ability) -> str:
        numbers, shown = self.numbers(row), labels.of_ability(row.pk)
        pairs = ((label.name, figure(numbers[name])) for name, label in shown.items())
        return format_html_join(" ", '<span class="pair">{} <b>{}</b></span>', pairs)


@admin.register(models.Level)
class LevelAdmin(NumbersAdmin):
    form = forms.LevelForm
    change_form_template = "admin/forest/level_form.html"
    list_display = [
        *("__str__", "enemies"),
        *(_column(it, labels.LEVEL[it]) for it in ("length", "width", "pace", "most_enemies")),
        *("wave_count", "edited"),
    ]

    @admin.display(description=_("enemies"))
    def enemies(self, row: models.Level) -> str:
        met = {wave.get(part) for wave in row.numbers["waves"] for part in ("enemy", "escort")}
        pictures = ((_figure_art(it), titles.ENEMIES[it]) for it in names.ENEMIES if it in met)
        return format_html_join(
            "", '<img class="picture" src="{0}" alt="{1}" title="{1}">', pictures
        )

    @admin.display(description=_("waves"))
    def wave_count(self, row: models.Level) -> int:
        return len(row.numbers["waves"])

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        context["columns"] = labels.WAVE.values()
        return super().render_change_form(request, context, *args, **kwargs)

    def differences(self, key: int, old: Json, new: Json) -> list[Any]:
        return super().differences(key, old, new) + waves.differences(old["waves"], new["waves"])


@admin.register(models.ForestSettings)
class SettingsAdmin(NumbersAdmin):
    form = forms.SettingsForm

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        return [(title, {"fields": list(group)}) for title, group in labels.TUNING_GROUPS.items()]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """There is one row, so its form is shown instead of the list."""
        key = str(self.model.objects.get().pk)
        response: HttpResponse = self.change_view(
            request, key, "", {"show_save_and_continue": False}
        )
        return response
