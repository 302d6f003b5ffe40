"""What an admin may translate: the fields in a model's `TRANSLATED`, and its `INNER_TEXTS`."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from django.apps import apps
from django.db.models import Model

from game.languages import catalogs, spoken
from game.languages.models import Phrase

INNER_TEXTS: dict[type[Model], Callable[[Any], Iterable[str]]] = {}
"""By model: finds the texts that a row keeps inside its JSON."""


@dataclass(frozen=True)
class Wording:
    """One text, with what it is in each language."""

    source: str
    written: dict[str, str]

    def shipped(self, language: str) -> str:
        return catalogs.read(language).content.get(self.source, "")

    @property
    def lacking(self) -> list[str]:
        if not any(map(str.isalpha, self.source)):
            return []
        own = spoken.SOURCE if looks_english(self.source) else None
        others = [language for language in spoken.NAMES if language != own]
        return [it for it in others if not (it in self.written or self.shipped(it))]


def looks_english(text: str) -> bool:
    """Nothing says what language a text is in. In Latin letters, it is taken for English."""
    return bool(re.search("[A-Za-z]", text))


def fields_of(model: type[Model]) -> list[str]:
    return getattr(model, "TRANSLATED", [])


def inner_texts(row: Model) -> list[str]:
    find = INNER_TEXTS.get(type(row))
    return list(dict.fromkeys(find(row))) if find else []


def models() -> list[type[Model]]:
    return [model for model in apps.get_models() if fields_of(model)]


def uses(among: list[type[Model]]) -> dict[str, list[Model]]:
    """Each text, with the rows that have it."""
    found: dict[str, list[Model]] = {}
    for model in among:
        # `objects` leaves out the rows of a campaign, which has its own translations.
        for row in model.objects.all():  # type: ignore[attr-defined]
            own = (getattr(row, name) for name in fields_of(model))
            for text in dict.fromkeys([*own, *inner_texts(row)]):
                if text:
                    found.setdefault(text, []).append(row)
    return found


def wordings(sources: list[str]) -> list[Wording]:
    written: dict[str, dict[str, str]] = {source: {} for source in sources}
    for source, language, text in Phrase.objects.values_list("source", "language", "text"):
        if source in written:
            written[source][language] = text
    return [Wording(source, written[source]) for source in sources]


def write(source: str, language: str, text: str) -> None:
    """No text brings back the shipped translation, or else the original."""
    if text:
        Phrase.objects.update_or_create(source=source, language=language, defaults={"text": text})
    else:
        Phrase.objects.filter(source=source, language=language).delete()


def fill_in(source: str, translations: dict[str, str]) -> list[str]:
    """Write those for whose language the text has no translation yet, and return them."""
    [has] = wordings([source])
    new = {
        language: text
        for language, text in translations.items()
        if text and not (language in has.written or has.shipped(language))
    }
    for language, text in new.items():
        write(source, language, text)
    return list(new.values())


def reworded(old: list[str], new: list[str]) -> dict[str, str]:
    """What each old text became. If as many came as went, they are matched in order."""
    gone, come = [it for it in old if it not in new], [it for it in new if it not in old]
    pairs = dict(zip(gone, come, strict=True)) if len(gone) == len(come) else {}
    return {text: pairs.get(text, text) for text in old}


def follow_rename(old: str, new: str) -> None:
    """Give a reworded text the translations that admins wrote for the old one."""
    if old and new and old != new:
        fill_in(new, wordings([old])[0].written)
