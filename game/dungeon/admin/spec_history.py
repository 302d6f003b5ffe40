"""The differences between two versions of a spec, in words."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any

from django.utils.translation import gettext as _

from game.dungeon.admin.spec_choices import NOTHING, Choices
from game.dungeon.admin.spec_inputs import said
from game.dungeon.rules.spec_fields import Field
from game.workshop import pictures
from game.workshop.admin.base import titled


def changes(
    fields: list[Field] | tuple[Field, ...], old: Any, new: Any, choices: Choices
) -> Iterator[list[str]]:
    """What changed, from what, and to what. Of a list of parts, only the rows that differ."""
    for field in fields:
        before, after = (it.get(field.name, field.default) for it in (old, new))
        if before == after:
            continue
        if field.kind == "list" and field.inner[0].kind == "part":
            yield from _changed_rows(field, before, after, choices)
        else:
            yield [said(field.title), words(field, before, choices), words(field, after, choices)]


def words(field: Field, value: Any, choices: Choices) -> str:
    if field.kind == "choice":
        return said((field.labels or {}).get(value, value))
    if value in (None, "", [], ()):
        return NOTHING
    match field.kind:
        case "bool":
            return _("Yes") if value else _("No")
        case "slug":
            return choices.name(field.source, value)
        case "picture":
            return titled(field.source, value, pictures.label(value))
        case "list" | "pair":
            separator = "; " if field.inner[0].kind == "part" else ", "
            return separator.join(words(field.inner[0], it, choices) for it in value)
        case "part":
            given = ((it, value.get(it.name, it.default)) for it in field.inner)
            shown = ((it, own) for it, own in given if own != it.default and own != [])
            return " · ".join(f"{said(it.title)}: {words(it, own, choices)}" for it, own in shown)
    return str(value).removesuffix(".0") if field.kind == "float" else str(value)


def _changed_rows(field: Field, old: Any, new: Any, choices: Choices) -> Iterator[list[str]]:
    row, title = field.inner[0], said(field.title)
    before, after = ([words(row, it, choices) for it in rows] for rows in (old, new))
    for how, a, b, c, d in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        if how == "replace" and b - a == d - c == 1:
            # An edited row. Its first field says which one it is.
            which = words(row.inner[0], new[c][row.inner[0].name], choices)
            for name, *values in changes(row.inner, old[a], new[c], choices):
                yield [f"{title} ({which}), {name}", *values]
        elif how != "equal":
            yield [title, words(field, old[a:b], choices), words(field, new[c:d], choices)]
