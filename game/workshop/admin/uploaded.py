from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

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
        return ", ".join(_wearers(upload))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        *found, _protected = super().get_deleted_objects(objs, request)
        return *found, [name for upload in objs for name in _wearers(upload)]


def _wearers(upload: models.Upload) -> list[str]:
    name = pictures.UPLOAD + upload.pk
    pages = [it for it in admin.site._registry.values() if isinstance(it, Pictured)]
    return [str(row) for it in pages for row in it.model.objects.filter(picture=name)]
