"""Reading `locale/`: one .po file for each language, for Python, templates and scripts alike.

A catalog is compiled in memory when its language is first asked for. So there is no .mo file to
build, to commit or to race for, and nobody needs GNU gettext.
"""

import threading
from dataclasses import dataclass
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
    compiled: GNUTranslations
    for_scripts: GNUTranslations
    content: dict[str, str]


def path(language: str) -> Path:
    return Path(__file__).with_name("locale") / f"{language}.po"


def forms(entry: polib.POEntry) -> list[str]:
    if entry.msgid_plural:
        return [text for _index, text in sorted(entry.msgstr_plural.items())]
    return [entry.msgstr]


@cache
def read(language: str) -> Catalog:
    file = polib.pofile(path(language)) if language in spoken.PLURAL_FORMS else polib.POFile()
    scripts = polib.POFile()
    scripts.metadata = file.metadata
    scripts.extend(it for it in file if any(name.endswith(".js") for name, _ in it.occurrences))
    content = {it.msgid: it.msgstr for it in file.translated_entries() if it.msgctxt == CONTENT}
    return Catalog(_compile(file), _compile(scripts), content)


def _compile(file: polib.POFile) -> GNUTranslations:
    return GNUTranslations(BytesIO(file.to_binary()))


def install(language: str) -> None:
    """Lay the catalog over those of Django and allauth. Call it before activating a language."""
    with _installing:
        django = trans_real.translation(language)
        if django not in _installed and language in spoken.PLURAL_FORMS:
            django.merge(read(language).compiled)
            _installed.add(django)
