"""What the editors' requests share. Each is answered in JSON, and a refusal has a `message`."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

import msgspec
from django.contrib import admin
from django.http import Http404, HttpRequest, JsonResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from game.core.contract import Json
from game.dungeon.maps.blueprint import BadMap
from game.dungeon.stamps import Conflict
from game.workshop.files import BadFile

T = TypeVar("T")
Answer = Callable[..., Json]
Route = tuple[str, str, Answer]
"""A method, a path below `editor/`, and what answers there."""
Stamp = Annotated[int, msgspec.Meta(ge=0)] | None
"""That of the save which the work began from. None overrules whatever has been saved since."""


class Refused(Exception):
    def __init__(self, status: int, message: str, **more: Any) -> None:
        self.response = JsonResponse({"message": message, **more}, status=status)


class JsonEndpoints:
    """Open to whoever may view, add or change the model. A route asks for more by itself."""

    def __init__(self, model_admin: admin.ModelAdmin[Any]) -> None:
        self.admin = model_admin

    def routes(self) -> list[Route]:
        raise NotImplementedError

    def gone(self) -> str:
        """The message for a row that is not found."""
        raise NotImplementedError

    def urls(self) -> list[URLPattern]:
        guard = self.admin.admin_site.admin_view
        return [
            path(f"editor/{route}", guard(require_http_methods([method])(self._view(answer))))
            for method, route, answer in self.routes()
        ]

    def need_to_view(self, request: HttpRequest) -> None:
        need(self.admin.has_view_or_change_permission(request))

    def need_to_edit(self, request: HttpRequest) -> None:
        need(self.admin.has_add_permission(request) or self.admin.has_change_permission(request))

    def _view(self, answer: Answer) -> Callable[..., JsonResponse]:
        def view(request: HttpRequest, **parts: Any) -> JsonResponse:
            try:
                may_look = self.admin.has_view_or_change_permission(request)
                need(may_look or self.admin.has_add_permission(request))
                return JsonResponse(answer(request, **parts))
            except (BadMap, BadFile) as bad:
                return JsonResponse({"message": str(bad)}, status=400)
            except Http404:
                return JsonResponse({"message": self.gone()}, status=404)
            except Refused as refused:
                return refused.response

        return view


def need(permitted: bool) -> None:
    if not permitted:
        raise Refused(403, _("You do not have the permission to do that."))


def read(body: bytes | str, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(body, type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refused(400, _("This request is malformed: %(why)s.") % {"why": error}) from None


def overtaken(conflict: Conflict, message: str, theirs: Json) -> Refused:
    """The refusal of a save that another admin's came before."""
    who = {"by": conflict.by and conflict.by.username, "at": conflict.at}
    return Refused(409, message, theirs=theirs | who)
