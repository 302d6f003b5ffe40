"""Versions of a row, kept by django-reversion.

Its own views would write an old version in order to show it, with every signal of the process
muted meanwhile, and would restore all the rows that were saved together. These only fill the form.
"""

import json
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from itertools import zip_longest
from typing import Any, ClassVar

import reversion
from django.contrib.admin.utils import display_for_field, quote, unquote
from django.core.exceptions import PermissionDenied
from django.db.models import Model
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from reversion.admin import VersionAdmin
from reversion.models import Version

from accounts.admin.merging import MergesEdits
from game.workshop.admin.base import route

_OPENED = "workshop.version"
"""In a request's `META`: the version that its form is filled from."""


def remember(row: Model) -> None:
    """Keep the row as it is stored, if history lacks that: it was shipped, or changed elsewhere."""
    stored = type(row)._default_manager.filter(pk=row.pk).first()
    if stored and not _is_recorded(stored):
        with reversion.create_revision():
            reversion.add_to_revision(stored)


def record(request: HttpRequest, row: Model, comment: str = "") -> None:
    if comment or not _is_recorded(row):
        with reversion.create_revision():
            reversion.set_user(request.user)
            reversion.set_comment(comment)
            reversion.add_to_revision(row)


def _is_recorded(row: Model) -> bool:
    last = Version.objects.get_for_object(row).first()
    return bool(last) and all(getattr(row, name) == it for name, it in last.field_dict.items())


class KeepsHistory(MergesEdits[Any], VersionAdmin):  # type: ignore[misc]
    change_form_template: ClassVar[Any] = "admin/workshop/versioned_form.html"
    added_later: ClassVar[tuple[str, ...]] = ()
    """Fields that old versions lack, and whose defaults restoring one of those must not bring."""

    def create_revision(self, request: HttpRequest) -> AbstractContextManager[None]:
        # Around a whole view, it would hold SQLite's write lock while an admin merely reads.
        return nullcontext()

    def save_model(self, request: HttpRequest, obj: Model, form: Any, change: bool) -> None:
        remember(obj)
        super().save_model(request, obj, form, change)
        record(request, obj, _("Restored.") if _OPENED in request.META else "")

    def delete_model(self, request: HttpRequest, obj: Model) -> None:
        record(request, obj, _("Deleted."))
        super().delete_model(request, obj)

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        stored = super().get_object(request, object_id, from_field)
        if not (version := request.META.get(_OPENED)):
            return stored
        # A slug that was deleted may have been used again, for another sort of thing.
        fixed = self.get_readonly_fields(request, stored) if stored else ()
        kept = {name: getattr(stored, name) for name in fixed if name in version.field_dict}
        return self.model(**self._values(version, vars(stored) if stored else {}) | kept)

    def revision_view(
        self, request: HttpRequest, object_id: str, version_id: str, extra_context: Any = None
    ) -> HttpResponse:
        versions = Version.objects.get_for_object_reference(self.model, unquote(object_id))
        return self._open(request, get_object_or_404(versions, pk=version_id))

    def recover_view(
        self, request: HttpRequest, version_id: str, extra_context: Any = None
    ) -> HttpResponse:
        versions = Version.objects.get_for_model(self.model)
        return self._open(request, get_object_or_404(versions, pk=version_id))

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        if not (row := self.get_object(request, unquote(object_id))):
            raise Http404
        context = {
            "title": _("History of %(name)s") % {"name": row},
            "opts": self.opts,
            "module_name": str(self.opts.verbose_name_plural).capitalize(),
            "object": row,
            "versions": list(self._versions(row)),
        }
        context |= self.admin_site.each_context(request)
        return TemplateResponse(request, "admin/workshop/history.html", context)

    def _open(self, request: HttpRequest, version: Version) -> HttpResponse:
        gone = not self.model.objects.filter(pk=version.object_id).exists()
        if gone and not self.has_add_permission(request):
            raise PermissionDenied
        request.META[_OPENED] = version
        context = {"title": _("A saved version"), "version": version, "gone": gone}
        response: HttpResponse = self.changeform_view(
            request, quote(version.object_id), request.path, context
        )
        return response

    def _versions(self, row: Model) -> Iterator[dict[str, Any]]:
        """Newest first, each with what it changed."""
        versions = list(Version.objects.get_for_object(row).select_related("revision__user"))
        view = route(self.model, "revision")
        values = [vars(row)]
        for version in versions:
            values.append(self._values(version, values[-1]))
        for version, own, before in zip_longest(versions, values[1:], values[2:]):
            yield {
                "revision": version.revision,
                "first": before is None,
                "address": reverse(view, args=[quote(version.object_id), version.pk]),
                "changes": self.compare(before or own, own),
            }

    def _values(self, version: Version, newer: dict[str, Any]) -> dict[str, Any]:
        saved = json.loads(version.serialized_data)[0]["fields"]
        lacking = {it: newer[it] for it in self.added_later if it not in saved and it in newer}
        return dict(version.field_dict | lacking)

    def compare(self, old: dict[str, Any], new: dict[str, Any]) -> list[Any]:
        """The `changes` between two whole rows."""
        changed = [field for field in self.opts.fields if old[field.name] != new[field.name]]
        return [row for it in changed for row in self.changes(it, old[it.name], new[it.name])]

    def changes(self, field: Any, old: Any, new: Any) -> list[list[Any]]:
        """Lines of the history: what changed, from what, and to what."""
        return [[field.verbose_name, self.in_history(field, old), self.in_history(field, new)]]

    def in_history(self, field: Any, value: Any) -> str:
        return display_for_field(value, field, "")
