"""Reading `locale/`: one .po file for each language, for Python, templates and scripts alike.

A catalog is compiled in memory when its language is first asked for. So there is no .mo file to
build, to commit or to race for, and nobody needs GNU gettext.
"""

import threading
from dataclasses import dataclass, field
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from weakref import WeakSet

import polib
from django.utils.translation import trans_real

from game.languages import spoken

CONTENT = "content"
"""The context of the starting content's names, which keeps them apart from the site's words."""

_installing = threading.Lock()
_installed: WeakSet[GNUTranslations] = WeakSet()


@dataclass(frozen=True)
class Catalog:
    compiled: GNUTranslations | None = None
    for_scripts: dict[str, str | list[str]] = field(default_factory=dict)
    content: dict[str, str] = field(default_factory=dict)
    plural: str = "n != 1"
    """Picks the form for a count of `n`. It is C, and so JavaScript too."""


def path(language: str) -> Path:
    return Path(__file__).with_name("locale") / f"{language}.po"


def forms(entry: polib.POEntry) -> list[str]:
    if entry.msgid_plural:
        return [text for _index, text in sorted(entry.msgstr_plural.items())]
    return [entry.msgstr]


@cache
def read(language: str) -> Catalog:
    if language not in spoken.PLURAL_FORMS:
        return Catalog()
    file = polib.pofile(path(language))
    plural = file.metadata["Plural-Forms"].partition("plural=")[2].rstrip("; ")
    catalog = Catalog(GNUTranslations(BytesIO(file.to_binary())), plural=plural)
    for entry in file.translated_entries():
        if entry.msgctxt == CONTENT:
            catalog.content[entry.msgid] = entry.msgstr
        elif any(name.endswith(".js") for name, _line in entry.occurrences):
            text = forms(entry) if entry.msgid_plural else entry.msgstr
            catalog.for_scripts[entry.msgid_with_context] = text
    return catalog


def install(language: str) -> None:
    """Lay the catalog over those of Django and allauth. Call it before activating a language."""
    with _installing:
        django = trans_real.translation(language)
        if django not in _installed and (compiled := read(language).compiled):
            django.merge(compiled)
            _installed.add(django)
