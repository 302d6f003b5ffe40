"""Import and Export on the list of item kinds."""

from hashlib import sha256
from typing import Any

import msgspec
from django import forms
from django.contrib import admin, messages
from django.contrib.admin.models import ADDITION, CHANGE, LogEntry
from django.core import signing
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from game.dungeon.files import item_plan, item_rows, items, sheet_csv
from game.dungeon.files.item_cells import FIELDS
from game.dungeon.files.item_plan import Change, Plan
from game.dungeon.files.item_rows import BadRows, Sheet
from game.dungeon.files.reading import ENCODINGS, UNPACKED_BYTES
from game.dungeon.files.sheet_cells import CELLS
from game.dungeon.models import ItemKind
from game.workshop.files import FILE_BYTES, BadFile

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# Excel splits at whichever its language uses. A `sep=` line would make it ignore the BOM.
_SEPARATORS = {"csv": ",", "csv-semicolons": ";"}
_SALT = "dungeon.item-sheet.1"
_FAULTS_SHOWN = 50
_LIMITS = {
    "megabytes": FILE_BYTES >> 20,
    "unpacked": UNPACKED_BYTES >> 20,
    "rows": f"{item_rows.ROWS:,}",
    "cells": f"{CELLS:,}",
}


class SheetForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("Sheet"),
        error_messages={"required": gettext_lazy("Choose a file.")},
        widget=forms.FileInput(
            {
                "accept": ".csv,.tsv,.txt,.xlsx,.xlsm",
                "data-most-bytes": FILE_BYTES,
                "aria-describedby": "sheet-limits",
            }
        ),
    )
    encoding = forms.ChoiceField(
        label=gettext_lazy("Encoding"),
        choices=[("", gettext_lazy("Automatic")), *ENCODINGS.items()],
        required=False,
    )


class _Outdated(Exception):
    """The items are no longer as the preview showed them."""


class ItemSheets(admin.ModelAdmin[ItemKind]):
    change_list_template = "admin/dungeon/itemkind/change_list.html"

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("import/", guarded(self.import_view), name="dungeon_itemkind_import"),
            path(
                "export/", guarded(require_safe(self.export_view)), name="dungeon_itemkind_export"
            ),
            *super().get_urls(),
        ]

    def export_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        match request.GET.get("format"):
            case None:
                return self._sheet_page(request, "sheet_export", title=_("Export items"))
            case "xlsx":
                from game.dungeon.files import sheet_xlsx  # openpyxl would slow every start.

                data = sheet_xlsx.write(items.exported(), "Items")
                return _download(data, _XLSX, "items.xlsx")
            case name if name in _SEPARATORS:
                text = sheet_csv.write(items.exported(), _SEPARATORS[name], "\r\n")
                return _download(text.encode("utf-8-sig"), "text/csv; charset=utf-8", "items.csv")
        raise Http404

    def import_view(self, request: HttpRequest) -> HttpResponse:
        if not (self.has_add_permission(request) or self.has_change_permission(request)):
            raise PermissionDenied
        faults: list[Any] = []
        try:
            if "previewed" in request.POST:
                return self._confirm(request)
            if request.method == "POST":
                form = SheetForm(request.POST, request.FILES)
                if form.is_valid():
                    data = form.cleaned_data["file"].read(FILE_BYTES + 1)
                    return self._show_plan(
                        request, item_rows.read(data, form.cleaned_data["encoding"])
                    )
                faults = [fault for errors in form.errors.values() for fault in errors]
        except BadFile as error:
            faults = error.faults if isinstance(error, BadRows) else [str(error)]
        return self._sheet_page(
            request,
            "sheet_upload",
            title=_("Import items"),
            faults=faults[:_FAULTS_SHOWN],
            more_faults=len(faults[_FAULTS_SHOWN:]),
        )

    def _show_plan(self, request: HttpRequest, sheet: Sheet) -> HttpResponse:
        plan = item_plan.make(sheet)
        self._check_rights(request, plan)
        # The rows travel in the page, so a preview that is abandoned leaves nothing behind.
        previewed = msgspec.to_builtins((sheet, _fingerprint(plan)))
        groups = {_("New"): plan.new, _("Changed"): plan.changed, _("Unchanged"): plan.unchanged}
        return self._sheet_page(
            request,
            "sheet_preview",
            title=_("Import items: preview"),
            plan=plan,
            encoding=sheet.encoding,
            headings=[self.opts.get_field(name).verbose_name for name in FIELDS],  # type: ignore[union-attr]
            groups=[
                (name, list(map(_cells, changes)), changes is not plan.unchanged)
                for name, changes in groups.items()
                if changes
            ],
            previewed=signing.dumps(previewed, salt=_SALT, compress=True),
        )

    def _confirm(self, request: HttpRequest) -> HttpResponse:
        try:
            previewed = signing.loads(request.POST["previewed"], salt=_SALT)
        except signing.BadSignature:
            raise BadFile(_("That preview is no longer valid. Choose the file again.")) from None
        sheet, seen = msgspec.convert(previewed, tuple[Sheet, str])

        def check(plan: Plan) -> None:
            self._check_rights(request, plan)
            if (plan.new or plan.changed) and _fingerprint(plan) != seen:
                raise _Outdated

        try:
            with transaction.atomic():
                plan = items.save(sheet, request.user, check)
                for flag, changes in (ADDITION, plan.new), (CHANGE, plan.changed):
                    saved: Any = [change.item for change in changes]
                    said = _("Imported from a sheet.")
                    LogEntry.objects.log_actions(str(request.user.pk), saved, flag, said)
        except _Outdated:
            said = _("Someone changed these items meanwhile, so nothing was saved. Look again.")
            messages.warning(request, said)
            return self._show_plan(request, sheet)
        messages.success(request, _("Imported: %(counts)s.") % {"counts": plan.counts})
        may_list = self.has_view_or_change_permission(request)
        return redirect("admin:dungeon_itemkind_changelist" if may_list else "admin:index")

    def _check_rights(self, request: HttpRequest, plan: Plan) -> None:
        if plan.new and not self.has_add_permission(request):
            said = _("You may not add item kinds, and “%(slug)s” is new.")
            raise BadFile(said % {"slug": plan.new[0].item.slug})
        if plan.changed and not self.has_change_permission(request):
            said = _("You may not change item kinds, and the sheet changes “%(slug)s”.")
            raise BadFile(said % {"slug": plan.changed[0].item.slug})

    def _sheet_page(self, request: HttpRequest, name: str, **context: Any) -> HttpResponse:
        context |= {**self.admin_site.each_context(request), "opts": self.opts}
        context |= {"form": SheetForm(), **_LIMITS}
        return TemplateResponse(request, f"admin/dungeon/itemkind/{name}.html", context)


def _download(data: bytes, content_type: str, name: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(data, content_type=content_type, headers=headers)


def _fingerprint(plan: Plan) -> str:
    rows = [row for change in plan.new + plan.changed for row in (change.old, change.item)]
    values = [row and [getattr(row, name) for name in FIELDS] for row in rows]
    return sha256(ascii(values).encode()).hexdigest()


def _cells(change: Change) -> list[dict[str, Any]]:
    def shown(item: ItemKind, name: str) -> Any:
        if name in ("retired", "adventure"):
            return _("yes") if getattr(item, name) else _("no")
        return item.get_kind_display() if name == "kind" else getattr(item, name)

    changed = change.fields
    return [
        {
            "field": name,
            "changed": name in changed,
            "old": shown(change.old, name) if change.old and name in changed else None,
            "new": shown(change.item, name),
        }
        for name in FIELDS
    ]
