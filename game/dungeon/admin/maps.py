"""The list of maps, and deleting them. Their add and change pages are the editor."""

from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied
from django.db.models import Exists, Max, OuterRef, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.dungeon import models
from game.dungeon.admin import editor, editor_facts, simulating
from game.dungeon.looks import LOOKS
from game.dungeon.maps import removal
from game.dungeon.rules.layout import MAX_SIDE
from game.languages.phrasebook import phrase
from game.workshop.admin.base import ContentAdmin


@admin.register(models.Map)
class MapAdmin(ContentAdmin[models.Map]):
    list_display = ["title", "slug", "play", "size", "theme", "levels", "state"]

    def get_urls(self) -> list[URLPattern]:
        return [*editor.Endpoints(self).urls(), simulating.url(self), *super().get_urls()]

    def get_queryset(self, request: HttpRequest) -> QuerySet[models.Map]:
        drafts = models.Draft.objects.filter(map=OuterRef("pk"))
        rows = super().get_queryset(request).filter(campaign="").order_by("min_level", "slug")
        return rows.annotate(has_draft=Exists(drafts), edition=Max("versions__number"))

    @admin.display(description=_("name"), ordering="name")
    def title(self, row: models.Map) -> str:
        canvas = '<canvas class="thumbnail" data-tiles="{}" data-theme="{}"></canvas> {}'
        return format_html(canvas, row.text.replace(" ", ""), row.theme, phrase(row.name))

    @admin.display(description=_("rules"), ordering="rules")
    def play(self, row: models.Map) -> str:
        if row.rules == "classic":
            return gettext("Classic")
        if row.arena:
            return gettext("Adventure, arena")
        return gettext("Adventure, shared") if row.shared else gettext("Adventure, private")

    @admin.display(description=_("size"))
    def size(self, row: models.Map) -> str:
        rows = row.text.replace(" ", "").split()
        return f"{len(rows[0])} × {len(rows)}"

    @admin.display(description=_("levels"), ordering="min_level")
    def levels(self, row: models.Map) -> str:
        return f"{row.min_level}–{row.max_level}"

    @admin.display(description=_("state"))
    def state(self, row: Any) -> str:
        if not row.published:
            return gettext("Draft, never published")
        live = gettext("Published, version %(number)s") % {"number": row.edition or 1}
        badge = '{} <span class="badge">{}</span>'
        return format_html(badge, live, gettext("newer draft")) if row.has_draft else live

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
        context = {
            **self.admin_site.each_context(request),
            "title": row.name if row else gettext("New map"),
            "is_nav_sidebar_enabled": False,
            "opening": editor_facts.opening(row) | {"editable": editable, "admin": request.user.pk},
            "editable": editable,
            "deletable": self.has_delete_permission(request, row),
            "themes": models.Map.THEMES,
            "rule_sets": models.Map.RULES,
            "looks": LOOKS,
            "most_side": MAX_SIDE,
        }
        return TemplateResponse(request, "admin/dungeon/map/editor.html", context)

    def has_delete_permission(self, request: HttpRequest, obj: models.Map | None = None) -> bool:
        needed = obj is not None and obj.slug == models.DEFAULT_MAP
        return not needed and super().has_delete_permission(request, obj)

    def get_deleted_objects(self, objs: Iterable[models.Map], request: HttpRequest) -> Any:
        """Django would call a map protected by every realm and hero that has ever used it."""
        what = gettext("%(name)s, with its draft and all its versions.")
        rows = list(objs)
        reasons = [f"{row}: {why}" for row in rows if (why := removal.hindrance(row))]
        counts = {self.opts.verbose_name_plural: len(rows)}
        lines = [*(what % {"name": row} for row in rows), removal.consequences(rows)]
        return lines, counts, set(), reasons

    def delete_model(self, request: HttpRequest, obj: models.Map) -> None:
        removal.remove(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[models.Map]) -> None:
        for row in queryset:
            removal.remove(row)
