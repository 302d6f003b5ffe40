"""Content in the reader's language: an admin's phrases, over the catalog, over the original.

Rooms, bots and the database know content by its original text alone, so that text is the key.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.utils.translation import get_language

from game.languages import catalogs
from game.languages.models import Phrase

_open_books: ContextVar[dict[str, dict[str, str]]] = ContextVar("open_books")


def phrase(text: str) -> str:
    """For content only. What a player typed is never translated."""
    language = get_language()
    books = _open_books.get({})
    if language not in books:
        books[language] = book(language)
    return books[language].get(text, text)


def phrase_on_a_page(text: str) -> str:
    """For a model's `__str__`, which commands and logs also call, and where it must not query."""
    return text if _open_books.get(None) is None else phrase(text)


def book(language: str) -> dict[str, str]:
    written = Phrase.objects.filter(language=language).values_list("source", "text")
    return catalogs.read(language).content | dict(written)


@contextmanager
def kept_open() -> Iterator[None]:
    """Inside, `phrase` asks the database once."""
    token = _open_books.set({})
    try:
        yield
    finally:
        _open_books.reset(token)
