from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from game.dungeon import models
from game.dungeon.admin.base import ContentAdmin
from game.dungeon.rules.layout import Layout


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
