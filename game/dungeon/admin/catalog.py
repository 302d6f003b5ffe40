"""The lists of Adventure's content, and what is particular to each one's form."""

from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import URLPattern
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from game.core.contract import Json
from game.dungeon import loading, models
from game.dungeon.admin import move_preview, simulating, spec_forms, spec_previews, uses
from game.dungeon.admin.previews import decimal
from game.dungeon.admin.spec_admin import SpecAdmin
from game.dungeon.admin.spec_choices import Choices
from game.dungeon.rules import gear
from game.dungeon.rules.adventure import catalog
from game.languages.phrasebook import phrase
from game.workshop import pictures
from game.workshop.admin.base import NoAdding, titled
from game.workshop.admin.pictured import Pictured

_MOST_PICTURES = 10
_NEW_BOSS = {
    "role": "boss",
    "health": 4000,
    "notice": 5,
    "leash": 16,
    "experience": 1000,
    "loot": "boss",
    "moves": [""],
    "phases": [{"below": below, "moves": [""]} for below in (100, 66, 33)],
}


def _by(name: str, heading: Any, labels: dict[str, str]) -> type[admin.SimpleListFilter]:
    """A list's filter on a field of the spec."""

    class Filter(admin.SimpleListFilter):
        title, parameter_name = heading, name

        def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
            return [(value, gettext(label)) for value, label in labels.items()]

        def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
            return queryset.filter(**{f"data__{name}": self.value()}) if self.value() else queryset

    return Filter


def _gallery(row: Any, table: str, folder: str, slugs: Iterable[str]) -> str:
    known = row.choices.rows(table)
    shown = [known[slug] for slug in slugs if slug in known]
    images = (
        (pictures.url(folder, it.picture if table == "items" else it.data["picture"]), it)
        for it in shown[:_MOST_PICTURES]
    )
    html = format_html_join("", '<img class="picture" src="{0}" alt="{1}" title="{1}">', images)
    more = len(shown) - _MOST_PICTURES
    return format_html("{} +{}", html, more) if more > 0 else html


def _names(row: Any, table: str, slugs: Iterable[str]) -> str:
    return ", ".join(row.choices.name(table, slug) for slug in dict.fromkeys(slugs) if slug)


class PicturedSpecAdmin(SpecAdmin, Pictured):
    @admin.display(description=_("name"), ordering="name")
    def titled(self, row: Any) -> str:
        return titled(self.art, row.spec.picture, phrase(row.name))


@admin.register(models.Move)
class MoveAdmin(PicturedSpecAdmin):
    art, form = "powers", spec_forms.MoveForm
    list_display = ["titled", "effects", "shape", "reach", "warning", "cooldown"]
    list_filter = [_by("shape", _("shape"), catalog.SHAPES)]
    starting = {"effects": [{"kind": "damage", "amount": 100}]}

    def describe(self, spec: catalog.Move, choices: Choices) -> Json:
        return move_preview.describe(spec, loading.tuning(), choices)

    @admin.display(description=_("Effects"))
    def effects(self, row: Any) -> str:
        return " ".join(move_preview.effect_in_words(it, row.choices) for it in row.spec.effects)

    @admin.display(description=_("Shape"))
    def shape(self, row: models.Move) -> str:
        return gettext(catalog.SHAPES[row.spec.shape])

    @admin.display(description=_("Reach"))
    def reach(self, row: models.Move) -> int:
        return int(row.spec.reach)

    @admin.display(description=_("Warning"))
    def warning(self, row: models.Move) -> str:
        return decimal(row.spec.warning)

    @admin.display(description=_("Cooldown"))
    def cooldown(self, row: models.Move) -> str:
        return decimal(row.spec.cooldown)


@admin.register(models.Monster)
class MonsterAdmin(PicturedSpecAdmin):
    art, form = "minions", spec_forms.MonsterForm
    list_display = ["titled", "role", "health", "moves", "loot"]
    list_filter = [_by("role", _("role"), catalog.ROLES)]
    starting = {"moves": [""], "loot": "monster"}

    def describe(self, spec: catalog.Monster, choices: Choices) -> Json:
        return spec_previews.of_monster(spec, loading.tuning(), choices)

    def get_urls(self) -> list[URLPattern]:
        return [simulating.url(self), *super().get_urls()]

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        start: dict[str, Any] = dict(_NEW_BOSS if "boss" in request.GET else self.starting)
        if not models.LootTable.objects.filter(pk=start["loot"]).exists():
            del start["loot"]
        return start

    @admin.display(description=_("Role"))
    def role(self, row: models.Monster) -> str:
        return gettext(catalog.ROLES[row.spec.role])

    @admin.display(description=_("Health"))
    def health(self, row: models.Monster) -> str:
        return f"{row.spec.health}%"

    @admin.display(description=_("Moves"), empty_value="")
    def moves(self, row: Any) -> str:
        in_phases = (slug for phase in row.spec.phases for slug in phase.moves)
        return _names(row, "moves", [*in_phases, *row.spec.moves])

    @admin.display(description=_("Loot table"), empty_value="")
    def loot(self, row: Any) -> str:
        return _names(row, "loot", [row.spec.loot])


@admin.register(models.Pack)
class PackAdmin(SpecAdmin):
    list_display = ["titled", "members"]
    starting = {"members": ["", ""]}

    def describe(self, spec: catalog.Pack, choices: Choices) -> Json:
        return spec_previews.of_pack(spec, loading.tuning(), choices)

    @admin.display(description=_("Monsters"))
    def members(self, row: models.Pack) -> str:
        return _gallery(row, "monsters", "minions", row.spec.members)


@admin.register(models.HeroClass)
class HeroClassAdmin(NoAdding, SpecAdmin):
    """There is one for each look."""

    list_display = ["titled", "moves", "description"]
    save_as = False

    def describe(self, spec: catalog.HeroClass, choices: Choices) -> Json:
        return spec_previews.of_class(spec, choices)

    @admin.display(description=_("name"), ordering="name")
    def titled(self, row: models.HeroClass) -> str:
        return titled("heroes", row.pk, phrase(row.name))

    @admin.display(description=_("Moves"))
    def moves(self, row: models.HeroClass) -> str:
        return _gallery(row, "moves", "powers", [row.spec.basic, *row.spec.first, *row.spec.second])

    @admin.display(description=_("description"))
    def description(self, row: models.HeroClass) -> str:
        return phrase(row.text)


@admin.register(models.Affix)
class AffixAdmin(SpecAdmin):
    list_display = ["titled", "gives", "rolls", "bearers"]
    starting = {"bearers": ["weapon", "armour", "charm"], "low": 5, "high": 10}
    text_help = _("Players read it. Write {amount} where the number that was rolled belongs.")

    def describe(self, spec: gear.Affix, choices: Choices) -> Json:
        return spec_previews.of_affix(spec, choices)

    def hindrances(self, row: models.Affix) -> list[str]:
        said = gettext("Items that have it: %(count)s. Tick “Retired” to stop new ones.")
        return [said % {"count": count}] if (count := uses.carriers(row)) else []

    @admin.display(description=_("name"), ordering="name")
    def titled(self, row: models.Affix) -> str:
        badge = format_html('<span class="badge">{}</span>', _("retired"))
        return format_html("{} {}", phrase(row.name), badge if row.spec.retired else "")

    @admin.display(description=_("Gives"))
    def gives(self, row: Any) -> str:
        parts = gettext(gear.GIVES[row.spec.gives]), _names(row, "moves", [row.spec.move])
        return ": ".join(filter(None, parts))

    @admin.display(description=pgettext_lazy("the range of an affix", "Rolls"))
    def rolls(self, row: models.Affix) -> str:
        return "–".join(map(str, dict.fromkeys((row.spec.low, row.spec.high)))) + "%"

    @admin.display(description=_("Found on"))
    def bearers(self, row: models.Affix) -> str:
        return ", ".join(gettext(gear.BEARERS[it]) for it in row.spec.bearers)


@admin.register(models.LootTable)
class LootTableAdmin(SpecAdmin):
    list_display = ["titled", "gold", "chance", "items"]

    def describe(self, spec: catalog.LootTable, choices: Choices) -> Json:
        return spec_previews.of_loot(spec, loading.tuning(), choices)

    @admin.display(description=_("Gold"))
    def gold(self, row: models.LootTable) -> str:
        return f"{row.spec.gold}%"

    @admin.display(description=_("Chance of an item"))
    def chance(self, row: models.LootTable) -> str:
        return f"{row.spec.rolls} × {row.spec.chance}%"

    @admin.display(description=_("Items"))
    def items(self, row: models.LootTable) -> str:
        return _gallery(row, "items", "items", (it.item for it in row.spec.drops))


@admin.register(models.Shop)
class ShopAdmin(SpecAdmin):
    list_display = ["titled", "wares"]

    def describe(self, spec: catalog.Shop, choices: Choices) -> Json:
        return spec_previews.of_shop(spec, choices)

    @admin.display(description=_("Wares"))
    def wares(self, row: models.Shop) -> str:
        return _gallery(row, "items", "items", (it.item for it in row.spec.wares))
