import json

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page, require_safe

from game.languages import catalogs, phrasebook


@require_safe
@gzip_page
@conditional_page
# Browsers ask each time, so a change of language or a new phrase shows on the next page.
@cache_control(private=True, no_cache=True)
def catalog(request: HttpRequest) -> HttpResponse:
    """What static/js/shared/i18n.js translates with."""
    language = get_language()
    shipped = catalogs.read(language)

    def as_map(texts: dict[str, str] | dict[str, str | list[str]]) -> str:
        return f"new Map({json.dumps(sorted(texts.items()), ensure_ascii=False)})"

    script = f"""globalThis.translations = {{
  language: {json.dumps(language)},
  plural: (n) => Number({shipped.plural}),
  messages: {as_map(shipped.for_scripts)},
  phrases: {as_map(phrasebook.book(language))},
}};
"""
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")
