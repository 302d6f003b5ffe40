"""What the pages of enemies, abilities, levels and settings share."""

from typing import Any, ClassVar

from django.contrib import admin, messages
from django.contrib.admin.helpers import AdminForm
from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from game.core.contract import Json
from game.forest.admin.fields import as_stored, defaults_of, differences
from game.forest.admin.forms import NumbersForm
from game.forest.content.starting import CONTENT
from game.workshop.admin.base import NoAdding, page
from game.workshop.admin.history import KeepsHistory


def preview(form: NumbersForm) -> Json:
    if form.errors:
        return {"lines": [], "refusals": form.refusals()}
    return {"lines": list(form.meaning(form.content)), "refusals": []}


class NumbersAdmin(NoAdding, KeepsHistory):
    """With `?shipped`, a row's form is filled with the numbers that came with the game."""

    change_form_template: ClassVar[Any] = "admin/forest/numbers_form.html"
    form: type[NumbersForm]
    actions = None
    sortable_by = ()

    class Media:
        css = {"all": ["css/admin-forest.css"]}

    def art(self, row: Any) -> str:
        """The address of its picture, if it has one."""
        return ""

    def shipped(self, row: Any) -> Json:
        return as_stored(self.form.part(CONTENT, row.pk))

    def numbers(self, row: Any) -> Json:
        numbers: Json = defaults_of(self.form.struct) | row.numbers
        return numbers

    @admin.display(description=_("state"))
    def edited(self, row: Any) -> str:
        same = self.numbers(row) == self.shipped(row)
        return gettext("as shipped") if same else gettext("edited")

    def get_form(self, request: HttpRequest, obj: Any = None, *args: Any, **kwargs: Any) -> Any:
        # The form makes its own fields, and none of them is the model's.
        return super().get_form(request, obj, fields=[])

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        return [(None, {"fields": list(self.form.labels_of(obj.pk))})]

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        row = super().get_object(request, object_id, from_field)
        if row and "shipped" in request.GET:
            row.numbers = self.shipped(row)
        return row

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        form, row = context["adminform"].form, context["original"]
        if not self.has_change_permission(request, row):
            # Django would look for these fields on the model, to show them as text.
            context["adminform"] = AdminForm(form, self.get_fieldsets(request, row), {})
            for each in form, *getattr(form, "waves", ()):
                for field in each.fields.values():
                    field.disabled = True
        if "version" not in context:
            context |= {"title": str(row), "subtitle": None}
        context |= {
            "art": self.art(row),
            "preview": preview(form),
            "preview_address": page(self.model, row.pk, "preview"),
            "shipped_address": page(self.model, row.pk) + "?shipped",
            "shows_shipped": "shipped" in request.GET and not form.is_bound,
        }
        return super().render_change_form(request, context, *args, **kwargs)

    def message_user(
        self,
        request: HttpRequest,
        message: Any,
        level: Any = messages.INFO,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        if level == messages.SUCCESS:
            message = gettext("Saved, for the runs that start from now on.")
        super().message_user(request, message, level, *args, **kwargs)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_safe(self.preview_view))
        name = f"{self.opts.app_label}_{self.opts.model_name}_preview"
        return [path("<slug:key>/preview/", view, name=name), *super().get_urls()]

    def preview_view(self, request: HttpRequest, key: str) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if not (row := self.get_object(request, unquote(key))):
            raise Http404
        return JsonResponse(preview(self.get_form(request, row)(request.GET, instance=row)))

    def differences(self, key: Any, old: Json, new: Json) -> list[Any]:
        return differences(self.form.labels_of(key), old, new)

    def compare(self, old: Json, new: Json) -> list[Any]:
        defaults, key = defaults_of(self.form.struct), new[self.opts.pk.name]
        return self.differences(key, defaults | old["numbers"], defaults | new["numbers"])
