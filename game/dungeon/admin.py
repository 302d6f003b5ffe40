from typing import Any, TypeVar

from django import forms
from django.contrib import admin, messages
from django.db.models import Count, FloatField, Model, QuerySet
from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts.admin import SaysWhatProtects
from game.dungeon import models
from game.dungeon.game_type import edit_hero
from game.dungeon.rules.edits import EDITABLE
from game.dungeon.rules.layout import Layout

M = TypeVar("M", bound=Model)


def _picture(folder: str, name: str) -> str:
    return format_html('<img src="{}" width="40" alt="">', static(f"art/{folder}/{name}.svg"))


class NoAdding:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class ReadOnly(NoAdding):
    """For rows that only a realm's room may write."""

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class ContentAdmin(SaysWhatProtects, admin.ModelAdmin[M]):
    search_fields = ["name", "slug"]
    fixed_once_made = ["slug"]

    def get_readonly_fields(self, request: HttpRequest, obj: M | None = None) -> list[str]:
        return self.fixed_once_made if obj else []


@admin.register(models.ItemKind)
class ItemKindAdmin(ContentAdmin[models.ItemKind]):
    list_display = ["name", "shown", "kind", "level", "attack", "mana_cost", "points"]
    list_filter = ["kind"]
    # An equipped weapon must not turn into a potion.
    fixed_once_made = ["slug", "kind"]

    @admin.display(description=_("picture"))
    def shown(self, kind: models.ItemKind) -> str:
        return _picture("items", kind.picture)


@admin.register(models.MinionKind)
class MinionKindAdmin(ContentAdmin[models.MinionKind]):
    list_display = ["name", "shown", "min_level", "max_level"]
    fields = ["slug", "name", "picture", "min_level", "max_level"]

    @admin.display(description=_("picture"))
    def shown(self, kind: models.MinionKind) -> str:
        return _picture("minions", kind.picture)


class LootInline(admin.TabularInline[models.Loot, models.Map]):
    model = models.Loot
    extra = 1


@admin.register(models.Map)
class MapAdmin(ContentAdmin[models.Map]):
    list_display = ["name", "slug", "min_level", "max_level"]
    fields = ["slug", "name", "text", "min_level", "max_level", "easy_minions", "easy_level"]
    inlines = [LootInline]

    class Media:
        css = {"all": ["css/admin.css"]}

    def save_model(self, request: HttpRequest, obj: models.Map, form: Any, change: bool) -> None:
        layout = Layout.read(obj.text)
        obj.text = layout.text
        if cut_off := layout.cut_off():
            warning = _("Walls cut row %(row)s, column %(column)s off from the rest of the map.")
            x, y = cut_off[0]
            messages.warning(request, warning % {"row": y + 1, "column": x + 1})
        super().save_model(request, obj, form, change)

    def has_delete_permission(self, request: HttpRequest, obj: models.Map | None = None) -> bool:
        needed = obj is not None and obj.slug == models.DEFAULT_MAP
        return not needed and super().has_delete_permission(request, obj)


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


class HeroForm(forms.ModelForm[models.Hero]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # "Changed" must mean by the admin, and not by play since the page was opened.
        for field in self.fields.values():
            field.show_hidden_initial = True


class HeldInline(ReadOnly, admin.TabularInline[models.Item, models.Hero]):
    model = models.Item
    fields = ["kind", "place"]
    show_change_link = True


@admin.register(models.Hero)
class HeroAdmin(NoAdding, admin.ModelAdmin[models.Hero]):
    form = HeroForm
    list_display = ["player", "shown", "level", "experience", "health", "mana", "map"]
    list_select_related = ["player", "map"]
    search_fields = ["player__username", "player__name_key"]
    fields = ["player", *EDITABLE]
    readonly_fields = ["player"]
    inlines = [HeldInline]

    @admin.display(description=_("look"))
    def shown(self, hero: models.Hero) -> str:
        return _picture("heroes", hero.look)

    def has_delete_permission(self, request: HttpRequest, obj: models.Hero | None = None) -> bool:
        # Deleting a player needs this too. A hero who is playing belongs to its room.
        idle = obj is not None and not obj.player.seats.exists()
        return idle and admin.ModelAdmin.has_delete_permission(self, request, obj)

    def save_model(self, request: HttpRequest, obj: models.Hero, form: Any, change: bool) -> None:
        if fields := {name: obj.serializable_value(name) for name in form.changed_data}:
            edit_hero(obj.pk, fields)
            if obj.player.seats.exists():
                messages.info(request, _("This hero is playing. The change shows in a moment."))


class LedgerInline(ReadOnly, admin.TabularInline[models.LedgerEntry, models.Item]):
    model = models.LedgerEntry
    fields = readonly_fields = ("at", "reason", "source", "target")


@admin.register(models.Item)
class ItemAdmin(ReadOnly, admin.ModelAdmin[models.Item]):
    list_display = ["id", "kind", "place", "hero", "realm"]
    list_select_related = ["kind", "hero__player", "realm"]
    list_filter = ["place", "kind"]
    search_fields = ["id", "hero__player__username"]
    fields = ["id", "kind", "place", "hero", "realm", "x", "y"]
    inlines = [LedgerInline]


class MinionInline(ReadOnly, admin.TabularInline[models.Minion, models.Realm]):
    model = models.Minion
    fields = ["kind", "level", "health", "x", "y"]


@admin.register(models.Realm)
class RealmAdmin(ReadOnly, admin.ModelAdmin[models.Realm]):
    list_display = ["room", "map", "heroes", "watch"]
    inlines = [MinionInline]

    def get_queryset(self, request: HttpRequest) -> QuerySet[models.Realm]:
        return super().get_queryset(request).annotate(seated=Count("room__seats"))

    @admin.display(description=_("heroes"), ordering="seated")
    def heroes(self, realm: Any) -> int:
        return int(realm.seated)

    @admin.display(description=_("link"))
    def watch(self, realm: models.Realm) -> str:
        link = reverse("realm", args=[realm.pk])
        return format_html('<a href="{}?watch=1">{}</a>', link, _("Watch"))
