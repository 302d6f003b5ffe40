"""The columns of an item sheet, and what people write in them."""

import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal

from django.core.validators import slug_re
from django.utils.translation import gettext as _

from game.dungeon.files.reading import excerpt
from game.dungeon.files.sheet_cells import Unreadable, unguard
from game.dungeon.models import ItemKind
from game.dungeon.models.content import HIGHEST_NUMBER
from game.dungeon.rules import kinds

Value = str | int | bool | None
"""None is a blank cell."""

FIELDS = (
    *("slug", "name", "kind", "level", "attack", "mana_cost", "points", "picture", "retired"),
    *("defence", "adventure", "worth"),
)
VERSION_COLUMN = "sheet_version"
VERSION = 1
"""Raise it only if a column comes to mean something else. A sheet that gives none is of 1."""

_OTHER_HEADINGS = {
    "slug": ["слаг", "слъг"],
    "name": ["име", "наименование", "имя", "название"],
    "kind": ["type", "вид", "тип"],
    "level": ["ниво", "уровень"],
    "attack": ["атака"],
    "mana_cost": ["цена в мана", "расход маны", "стоимость маны"],
    "points": ["точки", "очки"],
    "picture": ["картинка", "изображение"],
    "defence": ["defense", "защита"],
    "adventure": ["for adventure", "приключение"],
    "worth": ["стойност", "ценность"],
}
_KINDS = {
    kinds.WEAPON: ["оръжие", "оружие"],
    kinds.ARMOUR: ["armor", "броня", "доспех"],
    kinds.CHARM: ["талисман", "амулет", "оберег"],
    kinds.SPELL: ["магия", "заклинание"],
    kinds.HEALTH_POTION: ["отвара за здраве", "зелье здоровья"],
    kinds.MANA_POTION: ["отвара за мана", "зелье маны"],
}
_YES = {"true", "yes", "y", "x", "истина", "вярно", "да"}
_NO = {"false", "no", "n", "ложь", "лъжа", "невярно", "неистина", "не", "нет"}
_NOTHING = {"-", "–", "—", "n/a"}
_BREAKS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]+")
_NUMBER = re.compile(r"[+-]?\d{1,30}([.,]\d{0,30})?(e[+-]?\d{1,2})?", re.IGNORECASE)
_GROUPED = re.compile(r"\d{1,3}(\s\d{3}([.,]\d+)?|,\d{3}\.\d+|\.\d{3},\d+)")
_TWO_WAYS = re.compile(r"[1-9]\d?[.,]\d{3}")


class BadCell(ValueError):
    """Its text says what is wrong, but not where."""


def plain(text: str) -> str:
    """Without case, spaces or signs, so that "Mana cost" is `mana_cost`."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text[:100]).casefold())


HEADINGS = {plain(column): column for column in (*FIELDS, VERSION_COLUMN)}
OTHER_HEADINGS = {plain(it): column for column, names in _OTHER_HEADINGS.items() for it in names}
KIND_NAMES = {plain(it): kind for kind, names in _KINDS.items() for it in (kind, *names)}


def tidy(text: str) -> str:
    """On one line, and with nothing unseen at its ends."""
    return _BREAKS.sub(" ", text).strip().strip("\u200b\ufeff").strip()


def read(column: str, cell: str) -> Value:
    if isinstance(cell, Unreadable):
        raise BadCell(cell)
    text = tidy(unguard(cell.strip()))
    if not text or (column not in ("slug", "name") and text.casefold() in _NOTHING):
        return None
    try:
        return _READERS[column](text)
    except BadCell as error:
        raise BadCell(f"“{excerpt(text, 40)}” {error}") from None


def _text(field: str, text: str) -> str:
    longest = getattr(ItemKind._meta.get_field(field), "max_length", 0)
    if len(text) > longest:
        raise BadCell(_("is longer than %(count)s characters.") % {"count": longest})
    return text


def _slug(text: str) -> str:
    if not slug_re.match(text):
        raise BadCell(_("may have only Latin letters, digits, hyphens and underscores."))
    return _text("slug", text)


def _kind(text: str) -> str:
    if kind := KIND_NAMES.get(plain(text)):
        return kind
    raise BadCell(_("is not one of %(kinds)s.") % {"kinds": ", ".join(_KINDS)})


def _whole(text: str, low: int, high: int) -> int:
    # A spreadsheet marks a number that is kept as text with an apostrophe.
    text = text.removeprefix("'")
    if _GROUPED.fullmatch(text):
        text = re.sub(r"[\s.,]", "", text, count=1)
    elif _TWO_WAYS.fullmatch(text) and int(re.sub("[.,]", "", text)) <= high:
        raise BadCell(_("can be read in two ways. Write a whole number with no dot or comma."))
    if _NUMBER.fullmatch(text):
        number = Decimal(text.replace(",", "."))
        if low <= number <= high and number == int(number):
            return int(number)
    raise BadCell(_("is not a whole number from %(low)s to %(high)s.") % {"low": low, "high": high})


def _amount(text: str) -> int:
    return _whole(text, 0, HIGHEST_NUMBER)


def _yes_or_no(text: str) -> bool:
    if (word := text.casefold()) in _YES | _NO:
        return word in _YES
    try:
        return bool(_whole(text, 0, 1))
    except BadCell:
        raise BadCell(_("is neither TRUE nor FALSE.")) from None


def _version(text: str) -> int:
    if (version := _amount(text)) > VERSION:
        raise BadCell(_("marks a sheet from a newer release of Dungeons Online."))
    return version


_READERS: dict[str, Callable[[str], Value]] = {
    "slug": _slug,
    "name": lambda text: _text("name", text),
    "kind": _kind,
    "level": lambda text: _whole(text, 1, 100),
    "attack": _amount,
    "mana_cost": _amount,
    "points": _amount,
    "picture": lambda text: _text("picture", text),
    "retired": _yes_or_no,
    "defence": _amount,
    "adventure": _yes_or_no,
    "worth": _amount,
    VERSION_COLUMN: _version,
}
