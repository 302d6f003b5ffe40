"""The pages of any `SpecRow`."""

from collections.abc import Mapping
from itertools import count
from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import URLPattern, path
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.core.contract import Json
from game.dungeon import models
from game.dungeon.admin import spec_history, uses
from game.dungeon.admin.previews import Passage
from game.dungeon.admin.spec_choices import Choices
from game.dungeon.admin.spec_forms import SpecForm, own_fields
from game.languages.phrasebook import phrase
from game.workshop import pictures
from game.workshop.admin.base import ContentAdmin
from game.workshop.admin.pictured import Previewed


class SpecAdmin(Previewed, ContentAdmin[Any]):
    form = SpecForm
    change_form_template = "admin/dungeon/spec_form.html"
    fields = ["name", "slug", "text"]
    list_display_links = ["titled"]
    ordering = ["name"]
    save_as = True
    # Django's action would delete past `delete_model`, and so leave nothing to recover.
    actions = None
    text_help = _("Players read it. It may be left empty.")
    starting: dict[str, Any] = {}
    """What a new row's form shows in place of the defaults."""

    def describe(self, spec: Any, choices: Choices) -> Json:
        """The preview: `passages`, and maybe a `table` or a `grid`."""
        raise NotImplementedError

    def hindrances(self, row: Any) -> list[str]:
        """Why it cannot be deleted."""
        return list(map(uses.linked, uses.users(row)))

    @admin.display(description=_("name"), ordering="name")
    def titled(self, row: Any) -> str:
        return phrase(row.name)

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        listing, choices = super().get_changelist_instance(request), Choices()
        for row in listing.result_list:
            row.choices = choices
        return listing

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return dict(self.starting)

    def get_prepopulated_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return {} if obj else {"slug": ["name"]}

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "text":
            kwargs["help_text"] = self.text_help
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if "_saveasnew" in request.POST and not request.POST.get("slug"):
            # A stored row's form has no box for the slug.
            request.POST = data = request.POST.copy()  # type: ignore[assignment]
            data["slug"] = self._free_slug(slugify(data.get("name", "")) or object_id or "")
        return super().changeform_view(request, object_id, *args, **kwargs)

    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        _hold_references(request)
        return super().get_form(request, *args, **kwargs)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        row, form = context["original"], context["adminform"].form
        context["editable"] = not row or self.has_change_permission(request, row)
        context["inputs"] = [it for it in form.inputs if it.name != "picture"]
        if row and "version" not in context:
            context["stored"] = stored = self.model.objects.get(pk=row.pk)
            context["users"] = self.hindrances(stored)
        return super().render_change_form(request, context, *args, **kwargs)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        _hold_references(request)
        *found, _protected = super().get_deleted_objects(objs, request)
        return *found, [why for row in objs for why in self.hindrances(row)]

    def changes(self, field: Any, old: Any, new: Any) -> list[list[Any]]:
        if field.name != "data":
            return super().changes(field, old, new)
        return list(spec_history.changes(own_fields(self.model.SPEC), old, new, Choices()))

    def rows_showing(self, picture: str) -> QuerySet[Any]:
        rows: QuerySet[Any] = self.model.objects.filter(data__picture=picture)
        return rows

    def preview(self, values: Mapping[str, Any]) -> Json:
        form = forms.modelform_factory(self.model, SpecForm, ["text"])
        data: Any = values
        if art := getattr(self, "art", None):
            data = data.copy()
            data["picture"] = pictures.choices(art)[0]  # The numbers do not wait for one.
        filled: Any = form(data)
        if filled.is_valid():
            return self.describe(filled.spec, Choices())
        inputs = filled.every_input.values()
        faults = [f"{it.title}: {it.bound.errors[0]}" for it in inputs if it.bound.errors]
        return {"passages": [vars(Passage(str(_("No preview yet")), faults))]}

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(never_cache(require_safe(self.choices_view)))
        name = f"{self.opts.app_label}_{self.opts.model_name}_choices"
        return [path("choices/", view, name=name), *super().get_urls()]

    def choices_view(self, request: HttpRequest) -> HttpResponse:
        """For an open form to offer what has been made since, in another tab."""
        if not (self.has_change_permission(request) or self.has_add_permission(request)):
            raise PermissionDenied
        choices, keys = Choices(), [*models.TABLES, "items", "spells"]
        return JsonResponse({key: list(choices.offered(key).items()) for key in keys})

    def _free_slug(self, wanted: str) -> str:
        taken, stem = set(self.model.objects.values_list("pk", flat=True)), wanted[:44]
        slugs = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        return next(slug for slug in slugs if slug not in taken)


def _hold_references(request: HttpRequest) -> None:
    """Saves and deletions take turns, so that no row comes to name one that is being deleted."""
    if request.method == "POST":
        models.Revision.objects.select_for_update().first()
