from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from game.dungeon import models
from game.dungeon.admin.base import NoAdding, ReadOnly, picture
from game.dungeon.game_type import edit_hero
from game.dungeon.rules.edits import EDITABLE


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
        return picture("heroes", hero.look)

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
