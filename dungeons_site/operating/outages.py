"""What a visitor gets in place of a page that cannot be served now."""

import sys

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils import translation
from django.views import defaults

from dungeons_site.operating.errors import database_is_unavailable
from game.languages import catalogs
from game.rooms import metrics

RETRY_SECONDS = 5


def server_error(request: HttpRequest) -> HttpResponse:
    """Django's `handler500`, which unlike a middleware also sees the errors of middleware."""
    if database_is_unavailable(sys.exception()):
        return unavailable(request)
    return defaults.server_error(request)


def unavailable(request: HttpRequest) -> HttpResponse:
    metrics.UNSERVED_PAGES.inc()
    headers = {"Retry-After": str(RETRY_SECONDS), "Cache-Control": "no-store"}
    if request.path.startswith("/api/"):
        refusal = {"code": "unavailable", "message": "The site cannot answer now. Try again."}
        return JsonResponse(refusal, status=503, headers=headers)
    catalogs.install(language := translation.get_language_from_request(request))
    with translation.override(language):
        # With no request, or the template would ask the database who the visitor is.
        page = render_to_string("503.html", {"sent_form": request.method == "POST"})
    return HttpResponse(page, status=503, headers=headers)
