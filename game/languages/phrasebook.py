"""Content in the reader's language: an admin's phrases, over the catalog, over the original.

Rooms, bots and the database know content by its original text alone, so that text is the key.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from django.utils.translation import get_language

from game.languages import catalogs
from game.languages.models import Phrase

T = TypeVar("T")
ScopedBook = dict[tuple[str, str], str]
"""Translations that hold for one thing alone, by its scope and its original text."""

SCOPED: list[Callable[[str], ScopedBook]] = []
"""Each takes a language. A campaign's item or map has its slug as its scope."""

_open_books: ContextVar[dict[object, Any]] = ContextVar("open_books")


def phrase(text: str, slug: str = "") -> str:
    """For content only. What a player typed is never translated.

    `slug` is that of what the text names. Only a campaign's own have a dot.
    """
    own = _opened(scoped_book).get((slug, text)) if "." in slug else None
    return own or _opened(book).get(text, text)


def phrase_on_a_page(text: str, slug: str = "") -> str:
    """For a model's `__str__`, which commands and logs also call, and where it must not query."""
    return text if _open_books.get(None) is None else phrase(text, slug)


def book(language: str) -> dict[str, str]:
    written = Phrase.objects.filter(language=language).values_list("source", "text")
    return catalogs.read(language).content | dict(written)


def scoped_book(language: str) -> ScopedBook:
    return {key: text for source in SCOPED for key, text in source(language).items()}


def _opened(read: Callable[[str], T]) -> T:
    books, language = _open_books.get({}), get_language()
    if (read, language) not in books:
        books[read, language] = read(language)
    found: T = books[read, language]
    return found


@contextmanager
def kept_open() -> Iterator[None]:
    """Inside, `phrase` asks the database once."""
    token = _open_books.set({})
    try:
        yield
    finally:
        _open_books.reset(token)
