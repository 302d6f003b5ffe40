from typing import Any, ClassVar

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from game.duel.admin.legality import WarnsOfIllegalDecks
from game.workshop.admin.base import NoAdding, route
from game.workshop.admin.history import KeepsHistory


class SingleRow(NoAdding, WarnsOfIllegalDecks, KeepsHistory):
    """For a table of one row, whose form is shown instead of the list."""

    change_form_template: ClassVar[Any] = "admin/duel/single_form.html"

    class Media:
        css = {"all": ["css/admin-duel.css"]}

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        response: HttpResponse = self.change_view(request, str(self.model.objects.get().pk))
        return response

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        if "version" not in context:
            context |= {"title": str(context["original"]), "subtitle": None}
        context["show_save_and_continue"] = False
        return super().render_change_form(request, context, *args, **kwargs)

    def response_change(self, request: HttpRequest, obj: Any) -> HttpResponse:
        messages.success(request, _("Saved, for the matches that start from now on."))
        return redirect(route(self.model, "changelist"))
