"""The list of campaigns. Their add and change pages are the maker."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

import msgspec
from django.contrib import admin, messages
from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied
from django.db.models import Exists, Max, OuterRef, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from game.core.contract import Json
from game.dungeon import models, saved
from game.dungeon.admin import drafts, maker, maker_facts
from game.dungeon.campaigns import publishing
from game.dungeon.files.reading import ENCODINGS
from game.dungeon.looks import LOOKS
from game.dungeon.rules.campaigns import script
from game.dungeon.rules.layout import MAX_SIDE
from game.dungeon.stamps import NEW
from game.workshop.admin.base import ContentAdmin, link, page
from game.workshop.files import FILE_BYTES


@admin.register(models.Campaign)
class CampaignAdmin(ContentAdmin[models.Campaign]):
    list_display = ["name", "state", "contents", "heroes", "links"]
    actions = ["hide", "unhide", "copy", "copy_shipped"]

    def get_urls(self) -> list[URLPattern]:
        return [*maker.Endpoints(self).urls(), *super().get_urls()]

    def get_queryset(self, request: HttpRequest) -> QuerySet[models.Campaign]:
        has_draft = Exists(models.CampaignDraft.objects.filter(campaign=OuterRef("pk")))
        rows = super().get_queryset(request).order_by("name", "slug")
        return rows.annotate(has_draft=has_draft, number=Max("versions__number"))

    @admin.display(description=_("state"))
    def state(self, row: Any) -> str:
        live = gettext("Published, version %(number)s") % {"number": row.number}
        badges = [gettext("newer draft")] * bool(row.edition and row.has_draft)
        badges += [gettext("update available")] * _has_update(row)
        badges += [gettext("hidden")] * row.hidden
        return format_html(
            "{}{}",
            live if row.edition else gettext("Draft, never published"),
            format_html_join("", ' <span class="badge">{}</span>', ((it,) for it in badges)),
        )

    @admin.display(description=_("contents"))
    def contents(self, row: models.Campaign) -> str:
        data = publishing.latest(row)
        # A draft may hold anything.
        parts = {name: data.get(name) for name in ("maps", "quests", "triggers")}
        counts = {name: len(it) if isinstance(it, dict | list) else 0 for name, it in parts.items()}
        counted = gettext("maps: %(maps)s · quests: %(quests)s · triggers: %(triggers)s") % counts
        return _lines(counted.split(" · "))

    @admin.display(description=_("heroes"))
    def heroes(self, row: models.Campaign) -> str:
        counted = gettext("playing: %(playing)s · finished: %(finished)s") % _heroes(row)
        return _lines(counted.split(" · "))

    @admin.display(description=_("links"))
    def links(self, row: models.Campaign) -> str:
        found = [link(f"{page(models.Campaign, row.pk)}#export", gettext("Export"))]
        if row.edition:
            found.append(link(maker_facts.players_link(row), gettext("Link for players")))
        return _lines(found)

    @admin.action(description=_("Hide from new players"), permissions=["change"])
    def hide(self, request: HttpRequest, rows: QuerySet[models.Campaign]) -> None:
        done = gettext("Hidden. Heroes who have begun can go on, and nobody new can start.")
        self._set_hidden(request, rows, True, done)

    @admin.action(description=_("Show to players again"), permissions=["change"])
    def unhide(self, request: HttpRequest, rows: QuerySet[models.Campaign]) -> None:
        self._set_hidden(request, rows, False, gettext("No longer hidden."))

    @admin.action(description=_("Copy as a new draft"), permissions=["add"])
    def copy(self, request: HttpRequest, rows: QuerySet[models.Campaign]) -> None:
        for row in rows:
            self._copy(request, row, publishing.latest(row))

    @admin.action(description=_("Copy the version that came with the game"), permissions=["add"])
    def copy_shipped(self, request: HttpRequest, rows: QuerySet[models.Campaign]) -> None:
        for row in rows:
            if version := publishing.newest_shipped(row.pk):
                self._copy(request, row, version.data)
            else:
                message = gettext("“%(name)s” has no version that came with the game.")
                self.message_user(request, message % {"name": row.name}, messages.WARNING)

    def _copy(self, request: HttpRequest, row: models.Campaign, data: Json) -> None:
        assert isinstance(request.user, Player)
        name = (gettext("Copy of %(name)s") % {"name": row.name})[: drafts.LONGEST_NAME]
        slug = drafts.free_slug(row.pk)
        publishing.save_draft(slug, name, data | {"slug": slug, "name": name}, request.user, NEW)
        self.log_addition(request, models.Campaign.objects.get(pk=slug), name)
        self.message_user(request, link(page(models.Campaign, slug), name))

    def _set_hidden(
        self, request: HttpRequest, rows: QuerySet[models.Campaign], hidden: bool, done: str
    ) -> None:
        for row in rows:
            models.Campaign.objects.filter(pk=row.pk).update(hidden=hidden)
            self.log_change(request, row, done)
        self.message_user(request, done)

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
            "update_of": row if row and _has_update(row) else None,
            "may_add": self.has_add_permission(request),
            "themes": models.Map.THEMES,
            "looks": LOOKS,
            "most_side": MAX_SIDE,
            "in_campaign": True,
        }
        return TemplateResponse(request, "admin/dungeon/campaign/maker.html", context)

    def get_deleted_objects(self, objs: Iterable[models.Campaign], request: HttpRequest) -> Any:
        what = gettext(
            "%(name)s, with its draft and all its versions. "
            "Heroes in the middle of it: %(playing)s."
        )
        rows = list(objs)
        lines = [what % ({"name": row.name} | _heroes(row)) for row in rows]
        after = gettext(
            "Heroes on its maps go back to the first floor. They keep its items, and their "
            "progress counts again if its file is imported. To keep a file, export it first."
        )
        return [*lines, after], {self.opts.verbose_name_plural: len(rows)}, set(), []

    def delete_model(self, request: HttpRequest, obj: models.Campaign) -> None:
        publishing.remove(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[models.Campaign]) -> None:
        for row in queryset:
            publishing.remove(row)


def _has_update(row: models.Campaign) -> bool:
    """A release brought a version that is not published, because an admin has their own."""
    numbers = row.versions.filter(shipped=True).values_list("number", flat=True)
    return list(numbers[:1]) == [None]


def _lines(lines: list[str]) -> str:
    return format_html_join("", "<div>{}</div>", ((it,) for it in lines))


def _heroes(row: models.Campaign) -> dict[str, Any]:
    heroes = models.Hero.objects.filter(progress__progress__campaigns__has_key=row.pk)
    blobs = heroes.values_list("progress", flat=True).iterator()
    own = (msgspec.convert(it, saved.HeroProgress).progress.campaigns[row.pk] for it in blobs)
    ended = Counter(bool(it.variables.get(str(script.ENDED))) for it in own)
    return {"playing": ended[False], "finished": ended[True]}
