"""Form fields for whatever a spec declares, however deeply it nests.

An input is named by its path, as in `phases-1-moves-0`. A list's own input is its length.
admin/dungeon/spec_input.html shows an `Input`, and js/admin/spec-lists.js edits the lists.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from game.dungeon.admin.spec_choices import SOURCES, Choices, reference
from game.dungeon.rules.spec_fields import Field
from game.workshop import pictures
from game.workshop.admin.base import PlainNumberInput, route
from game.workshop.admin.pictured import PicturePicker

_LONGEST_LIST = 200
"""For a list that states no limit."""


@dataclass
class Input:
    field: Field
    form: forms.BaseForm
    name: str
    inner: tuple["Input", ...] = ()
    """A part's fields, or a list's rows."""
    new_row: "Input | None" = None
    """For a list whose length can change."""

    @property
    def bound(self) -> forms.BoundField:
        return self.form[self.name]

    @property
    def title(self) -> str:
        return said(self.field.title)

    @property
    def help(self) -> str:
        return said(self.field.help)

    @property
    def most(self) -> int:
        return int(self.field.high or _LONGEST_LIST)

    @property
    def routes(self) -> dict[str, str]:
        """To the pages of the table that a reference names."""
        return {view: route(SOURCES[self.field.source], view) for view in ("add", "changelist")}

    @property
    def value(self) -> Any:
        """As JSON's types, once the form is valid. A list's blank rows are left out."""
        if self.field.kind == "part":
            return {it.field.name: it.value for it in self.inner}
        if has_rows(self.field):
            return [value for it in self.inner if (value := it.value) not in ("", None)]
        return self.form.cleaned_data.get(self.name)

    def walk(self) -> Iterator["Input"]:
        yield self
        for it in self.inner:
            yield from it.walk()


def said(text: str) -> str:
    """`gettext` of nothing is the catalog's header."""
    return _(text) if text else ""


def has_rows(field: Field) -> bool:
    """A list of fixed choices has none: it is a set of tick boxes."""
    return field.kind in ("list", "pair") and field.inner[0].kind != "choice"


def add(form: forms.BaseForm, field: Field, name: str, value: Any, choices: Choices) -> Input:
    """Give the form all that edits one field. With no `value`, it starts from its default."""
    made, value = Input(field, form, name), field.default if value is None else value
    if field.kind == "part":
        form.fields[name] = forms.CharField(required=False, widget=forms.HiddenInput)
        made.inner = tuple(
            add(form, it, f"{name}-{it.name}", (value or {}).get(it.name), choices)
            for it in field.inner
        )
    elif has_rows(field):
        _add_rows(made, list(value or ()), choices)
    else:
        form.fields[name] = _single(field, value, choices)
    return made


def _add_rows(made: Input, values: list[Any], choices: Choices) -> None:
    form, name, field = made.form, made.name, made.field
    is_pair, element = field.kind == "pair", field.inner[0]
    row = replace(element, title=element.title or field.title, required=is_pair)
    if is_pair or (row.kind in ("int", "float") and made.most == 2):
        count = length = 2
    else:
        count = length = max(len(values), int(field.low or 0))
        if form.is_bound:
            sent = str(form.data.get(name, ""))
            count = min(int(sent), made.most) if sent.isdecimal() and len(sent) < 9 else 0
        made.new_row = add(forms.Form(), row, f"{name}-new", None, choices)
    form.fields[name] = forms.IntegerField(
        label=made.title, initial=length, min_value=0, max_value=made.most, widget=forms.HiddenInput
    )
    values += [None] * count
    made.inner = tuple(add(form, row, f"{name}-{n}", values[n], choices) for n in range(count))


def _single(field: Field, value: Any, choices: Choices) -> forms.Field:
    options: dict[str, Any] = {
        "label": said(field.title),
        "help_text": said(field.help),
        "initial": value,
        "required": field.required or field.default not in (None, "", False, ()),
    }
    match field.kind:
        case "int" | "float":
            number: Any = forms.IntegerField if field.kind == "int" else forms.FloatField
            options["required"] = field.required or field.default is not None
            made: forms.Field = number(
                min_value=field.low, max_value=field.high, widget=PlainNumberInput, **options
            )
        case "bool":
            options["required"] = False
            made = forms.BooleanField(**options)
        case "choice":
            made = forms.ChoiceField(choices=_labels(field), **options)
        case "list":
            boxes = forms.CheckboxSelectMultiple({"class": "radiolist"})
            made = forms.MultipleChoiceField(
                choices=_labels(field.inner[0]), widget=boxes, **options
            )
        case "slug":
            made = reference(field, choices, **options)
        case "picture":
            art = {it: pictures.label(it) for it in pictures.choices(field.source)}
            picker = PicturePicker({"art": field.source})
            made = forms.ChoiceField(choices=art, widget=picker, **options)
        case _:
            made = forms.CharField(max_length=field.high and int(field.high), **options)  # type: ignore[arg-type]
    return made


def _labels(field: Field) -> dict[str, str]:
    return {value: _(label) for value, label in (field.labels or {}).items()}
