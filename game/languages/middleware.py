from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers

from game.languages import catalogs, phrasebook

Respond = Callable[[HttpRequest], HttpResponse]


def speak_their_language(respond: Respond) -> Respond:
    """The one in their cookie, or else their browser's. It stands in for `LocaleMiddleware`."""

    def middleware(request: HttpRequest) -> HttpResponse:
        request.LANGUAGE_CODE = language = translation.get_language_from_request(request)
        catalogs.install(language)
        with translation.override(language), phrasebook.kept_open():
            response = respond(request)
        patch_vary_headers(response, ["Accept-Language", "Cookie"])
        response.headers.setdefault("Content-Language", language)
        return response

    return middleware
