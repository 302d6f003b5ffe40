from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from reversion.models import Version

from game.workshop import models, pictures
from game.workshop.admin.base import titled
from game.workshop.admin.pictured import Pictured


@admin.register(models.Upload)
class UploadAdmin(admin.ModelAdmin[models.Upload]):
    """For clearing away pictures. They are added from the form of whatever shows one."""

    list_display = fields = readonly_fields = ("titled", "shows", "created_at")

    @admin.display(description=_("picture"))
    def titled(self, upload: models.Upload) -> str:
        name = pictures.UPLOAD + upload.pk
        return titled("", name, pictures.label(name))

    @admin.display(description=_("shows"))
    def shows(self, upload: models.Upload) -> str:
        return ", ".join(_uses(upload))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        *found, _protected = super().get_deleted_objects(objs, request)
        return *found, [name for upload in objs for name in _uses(upload)]


def _uses(upload: models.Upload) -> list[str]:
    """A card's history also stands for the matches and replays in which it had the picture."""
    name, uses = pictures.UPLOAD + upload.pk, []
    for page in admin.site._registry.values():
        if isinstance(page, Pictured):
            rows = page.rows_showing(name)
            versions = Version.objects.get_for_model(page.model).filter(
                serialized_data__contains=f'"picture": "{name}"'
            )
            past = versions.exclude(object_id__in=[row.pk for row in rows]).order_by("pk")
            titles = dict(past.values_list("object_id", "object_repr")).values()
            uses += [
                *map(str, rows),
                *(_("The history of %(name)s") % {"name": it} for it in titles),
            ]
    return uses + [use for find in pictures.OTHER_USES for use in find(name)]
