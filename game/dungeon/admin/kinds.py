from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from game.dungeon import models
from game.dungeon.admin.base import ContentAdmin, picture


@admin.register(models.ItemKind)
class ItemKindAdmin(ContentAdmin[models.ItemKind]):
    list_display = ["name", "shown", "kind", "level", "attack", "mana_cost", "points"]
    list_filter = ["kind"]
    # An equipped weapon must not turn into a potion.
    fixed_once_made = ["slug", "kind"]

    @admin.display(description=_("picture"))
    def shown(self, kind: models.ItemKind) -> str:
        return picture("items", kind.picture)


@admin.register(models.MinionKind)
class MinionKindAdmin(ContentAdmin[models.MinionKind]):
    list_display = ["name", "shown", "min_level", "max_level"]
    fields = ["slug", "name", "picture", "min_level", "max_level"]

    @admin.display(description=_("picture"))
    def shown(self, kind: models.MinionKind) -> str:
        return picture("minions", kind.picture)
