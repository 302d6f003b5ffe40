"""Form fields from the structs of `rules.content`, so that each bound is written once."""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec
from django import forms
from django.utils.formats import number_format
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from game.core.contract import Json
from game.forest.admin.labels import Label

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

DECIMALS = 4


class Limit(NamedTuple):
    """A bound that is tighter for one row than for its struct."""

    value: float
    reason: "StrOrPromise"


def figure(number: float, decimals: int = DECIMALS) -> str:
    rounded = round(number, decimals)
    return number_format(int(rounded) if rounded == int(rounded) else rounded)


def as_stored(numbers: msgspec.Struct) -> Json:
    """With lists for tuples, so that it equals what the database gives back."""
    stored: Json = msgspec.json.decode(msgspec.json.encode(numbers))
    return stored


@cache
def types_of(struct: type[msgspec.Struct]) -> dict[str, Any]:
    return {it.name: msgspec.inspect.type_info(it.type) for it in msgspec.structs.fields(struct)}


def defaults_of(struct: type[msgspec.Struct]) -> Json:
    """The values for a row that was saved before a field was added."""
    return {it.name: it.default for it in msgspec.structs.fields(struct) if not it.required}


class NumberInput(forms.NumberInput):
    unit: "StrOrPromise" = ""

    def format_value(self, value: Any) -> str | None:
        whole = isinstance(value, float) and value.is_integer()
        return super().format_value(int(value) if whole else value)

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        box = super().render(name, value, attrs, renderer)
        return (
            format_html('<span class="measure">{} {}</span>', box, self.unit) if self.unit else box
        )


def number_field(
    kind: Any, label: Label, least: Limit | None = None, most: Limit | None = None
) -> Any:
    """`kind` is from `types_of`."""
    low, high = (least.value if least else kind.ge), (most.value if most else kind.le)
    errors = {}
    if least:
        errors["min_value"] = _("At least %(low)s.") % {"low": figure(low)} + f" {least.reason}"
    if most:
        errors["max_value"] = _("At most %(high)s.") % {"high": figure(high)} + f" {most.reason}"
    bounds = _("From %(low)s to %(high)s.") % {"low": figure(low), "high": figure(high)}
    whole = isinstance(kind, msgspec.inspect.IntType)
    field: Any = forms.IntegerField if whole else forms.FloatField
    return field(
        label=label.name,
        help_text=f"{label.meaning} {bounds}",
        widget=NumberInput,
        min_value=low,
        max_value=high,
        error_messages=errors,
        validators=[_few_decimals],
    )


def _few_decimals(number: float) -> None:
    # This also keeps out numbers so near 0 that dividing by them overflows.
    if round(number, DECIMALS) != number:
        raise forms.ValidationError(_("Use at most %(count)s decimals.") % {"count": DECIMALS})


def differences(
    labels: Mapping[str, Label], old: Json, new: Json
) -> list[tuple["StrOrPromise", str, str]]:
    return [
        (label.name, figure(old[name]), figure(new[name]))
        for name, label in labels.items()
        if old[name] != new[name]
    ]
