"""What a spec's references can name, and the drop-down list that picks one."""

from collections import Counter
from functools import cache
from typing import Any

from django import forms
from django.forms.utils import flatatt
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from accounts import names
from game.dungeon import models
from game.dungeon.rules.kinds import PRIZE, SPELL
from game.dungeon.rules.spec_fields import Field

SOURCES: dict[str, Any] = {**models.TABLES, "items": models.ItemKind, "maps": models.Map}
"""The model of each `Field.source`."""
NOTHING = "—"
CLASS_MOVES = "class_moves"


class Choices:
    """Reads each table once, so make one for each form or page."""

    def __init__(self) -> None:
        self.rows = cache(lambda table: {row.pk: row for row in SOURCES[table].objects.all()})
        self.offered = cache(self._offered)

    def name(self, table: str, slug: str) -> str:
        return str(self.rows(table).get(slug, slug))

    def of(self, field: Field) -> dict[str, str]:
        return self.offered(self.key(field))

    @staticmethod
    def key(field: Field) -> str:
        """Fields with the same key have the same choices."""
        return {"spell": "spells", "replaces": CLASS_MOVES}.get(field.name, field.source)

    def _offered(self, key: str) -> dict[str, str]:
        """Labels by slug, in alphabetical order."""
        if key == CLASS_MOVES:
            classes = sorted(self.rows("classes").values(), key=lambda row: names.key(str(row)))
            return {
                slug: f"{row}: {self.name('moves', slug)}"
                for row in classes
                for slug in (row.spec.basic, *row.spec.first, *row.spec.second)
            }
        rows = list(self.rows("items" if key == "spells" else key).values())
        if key == "spells":
            rows = [row for row in rows if row.kind == SPELL]
        elif key == "items":
            rows = [row for row in rows if row.pk != PRIZE]
        namesakes, labels = Counter(map(str, rows)), {}
        for row in sorted(rows, key=lambda row: names.key(str(row))):
            label = f"{row} ({row.pk})" if namesakes[str(row)] > 1 else str(row)
            retired = getattr(row, "retired", False)
            labels[row.pk] = _("%(name)s, retired") % {"name": label} if retired else label
        return labels


class ReferenceSelect(forms.Select):
    """Renders with no template for each option: a form may have 200 of these lists."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        labels = dict(self.choices)
        if value and value not in labels:
            labels[value] = _("%(slug)s, deleted") % {"slug": value}
        selected = mark_safe(" selected")
        options = ((it, selected if it == value else "", labels[it]) for it in labels)
        return format_html(
            '<select name="{}"{}>{}</select>',
            name,
            flatatt(self.build_attrs(self.attrs, attrs)),
            format_html_join("", '<option value="{}"{}>{}</option>', options),
        )


def reference(field: Field, choices: Choices, **options: Any) -> forms.ChoiceField:
    gone = _("“%(value)s” no longer exists. Choose another, or recover it first.")
    return forms.ChoiceField(
        choices={"": NOTHING} | choices.of(field),
        widget=ReferenceSelect({"data-choices": choices.key(field)}),
        error_messages={"invalid_choice": gone},
        **options,
    )
