"""The list of campaigns. Their add and change pages are the maker."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.translation import gettext

from game.dungeon import models
from game.dungeon.admin import maker_facts
from game.dungeon.files.reading import ENCODINGS
from game.dungeon.looks import LOOKS
from game.dungeon.rules.layout import MAX_SIDE
from game.workshop.admin.base import ContentAdmin
from game.workshop.files import FILE_BYTES


@admin.register(models.Campaign)
class CampaignAdmin(ContentAdmin[models.Campaign]):
    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        row = self.get_object(request, unquote(object_id)) if object_id else None
        may_open = self.has_view_or_change_permission if object_id else self.has_add_permission
        if not may_open(request):
            raise PermissionDenied
        if object_id and not row:
            raise Http404
        editable = not row or self.has_change_permission(request, row)
        facts = {"catalogue": maker_facts.catalogue(), "editable": editable}
        facts |= {"admin": request.user.pk, "file_bytes": FILE_BYTES, "encodings": ENCODINGS}
        context = {
            **self.admin_site.each_context(request),
            "title": row.name if row else gettext("New campaign"),
            "is_nav_sidebar_enabled": False,
            "opening": maker_facts.current(row) | facts,
            "editable": editable,
            "deletable": self.has_delete_permission(request, row),
            "themes": models.Map.THEMES,
            "looks": LOOKS,
            "most_side": MAX_SIDE,
            "in_campaign": True,
        }
        return TemplateResponse(request, "admin/dungeon/campaign/maker.html", context)
