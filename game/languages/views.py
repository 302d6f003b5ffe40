from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.decorators import method_decorator
from django.utils.translation import get_language, gettext
from django.utils.translation.trans_real import CONTEXT_SEPARATOR
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page
from django.views.i18n import JavaScriptCatalog

from game.languages import borrowed, catalogs, phrasebook


# Browsers ask each time, so a change of language or a new phrase shows on the next page.
@method_decorator([gzip_page, conditional_page, cache_control(private=True, no_cache=True)], "get")
class Catalog(JavaScriptCatalog):
    """Django's catalog for scripts, from our .po file and with the names of content."""

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        self.translation: Any = catalogs.read(get_language()).for_scripts
        return self.render_to_response(self.get_context_data())

    def get_catalog(self) -> dict[str, Any]:
        context, book = catalogs.CONTENT + CONTEXT_SEPARATOR, phrasebook.book(get_language())
        phrases = {context + source: text for source, text in book.items()}
        for (scope, source), text in phrasebook.scoped_book(get_language()).items():
            phrases[f"{catalogs.CONTENT} {scope}{CONTEXT_SEPARATOR}{source}"] = text
        return super().get_catalog() | phrases


class AdminCatalog(JavaScriptCatalog):
    """The catalog of the admin's own scripts, which `catalogs.install` does not reach."""

    packages = ["django.contrib.admin"]

    def get_catalog(self) -> dict[str, Any]:
        return super().get_catalog() | {text: gettext(text) for text in borrowed.IN_ADMIN_SCRIPTS}


catalog, admin_catalog = Catalog.as_view(), AdminCatalog.as_view()
