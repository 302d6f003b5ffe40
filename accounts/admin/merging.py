"""Keeps a form that has been open for a while from undoing newer changes.

The form carries the values that were stored when it was opened. On a save, a field that the admin
left alone takes its newer value. A field that both changed is an error, until it is saved again.
"""

import json
from collections.abc import Collection
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from django import forms
from django.contrib import admin, messages
from django.contrib.contenttypes.models import ContentType
from django.core import signing
from django.db import transaction
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.utils.html import strip_tags
from django.utils.translation import gettext as _

M = TypeVar("M", bound=Model)
Values = dict[str, Any]
"""By the name of the input."""

SNAPSHOT = "as_opened"
"""The hidden field. A form's template has to render it."""


@dataclass(frozen=True)
class _Part:
    """What is merged as a whole: a field, or a formset, whose rows have no identity."""

    label: str
    fields: list[forms.BoundField]

    @property
    def values(self) -> Values:
        values = {field.html_name: field.value() for field in self.fields}
        return dict(json.loads(json.dumps(values, default=str)))

    def differs_from(self, values: Values) -> bool:
        return any(it.field.has_changed(values.get(it.html_name), it.data) for it in self.fields)


def _parts(form: forms.BaseForm) -> dict[str, _Part]:
    """A form with formsets of its own gives their attributes and labels in `formset_labels`."""
    parts = {it.name: _Part(str(it.label), [it]) for it in form if not it.field.disabled}
    for name, label in getattr(form, "formset_labels", {}).items():
        formset = getattr(form, name)
        rows = [formset.management_form, *formset]
        parts[name] = _Part(str(label), [field for row in rows for field in row])
    return parts


class MergingForm(forms.BaseForm):
    """Made by `merging`."""

    plain: type[forms.BaseForm]
    unguarded: Collection[str]

    def __init__(self, data: Any = None, files: Any = None, **kwargs: Any) -> None:
        self.kept: list[str] = []
        """The labels of the parts that took a newer value."""
        self._conflicts: dict[str, _Part] = {}
        stored = self._as_stored(None, kwargs)
        parts = _parts(stored) if stored else {}
        values = {name: part.values for name, part in parts.items()}
        snapshot = signing.Signer().sign_object(values, compress=True)
        if data is not None and stored and (opened := data.get(stored.add_prefix(SNAPSHOT))):
            data = data.copy()
            data[stored.add_prefix(SNAPSHOT)] = snapshot
            self._merge(data, _read(opened), parts, kwargs)
        super().__init__(data=data, files=files, **kwargs)
        if self.is_bound and stored:
            self.initial = stored.initial  # So that `changed_data` omits what was merged.
        self.fields[SNAPSHOT] = forms.CharField(
            required=False, initial=snapshot, widget=forms.HiddenInput
        )

    def _as_stored(self, data: Any, kwargs: dict[str, Any]) -> forms.BaseForm | None:
        """The row is read again, since the form's instance may hold an old version of it."""
        if not issubclass(self.plain, forms.BaseModelForm):
            return self.plain(data=data, **kwargs)
        row = kwargs.get("instance")
        stored = row and type(row)._default_manager.filter(pk=row.pk).first()
        return self.plain(data=data, **kwargs | {"instance": stored}) if stored else None

    def _merge(
        self, data: Any, opened: dict[str, Values], stored: dict[str, _Part], kwargs: dict[str, Any]
    ) -> None:
        newer = {
            name: part
            for name, part in stored.items()
            # The form may have gained a field since, such as a new card's copies in the deck.
            if (part.values != opened[name] if name in opened else any(part.values.values()))
        }
        if not (newer and (form := self._as_stored(data, kwargs))):
            return
        sent = _parts(form)
        for name, part in newer.items():
            if not sent[name].differs_from(part.values):
                continue
            if not sent[name].differs_from(opened.get(name, {})):
                self.kept.append(part.label)
                for key, value in part.values.items():
                    values = value if isinstance(value, list) else [value]
                    data.setlist(key, [str(it) for it in values if it is not None])
            elif name not in self.unguarded:
                self._conflicts[name] = part

    def clean(self) -> Any:
        self.cleaned_data.pop(SNAPSHOT, None)
        return super().clean()

    def full_clean(self) -> None:
        super().full_clean()
        for name, part in self._conflicts.items():
            if name in self.fields:
                said = _(
                    "This was changed to “%(value)s” after you opened the page. "
                    "Save again to replace that."
                )
                self.add_error(name, said % {"value": _in_words(part.fields[0])})
            else:
                said = _(
                    "“%(part)s” was changed after you opened the page. "
                    "Save again to replace that, or open the page anew to see it."
                )
                self.add_error(None, said % {"part": part.label})


def merging(form: type[forms.BaseForm], unguarded: Collection[str] = ()) -> Any:
    """A subclass that merges. A change to an `unguarded` field is saved with no warning."""
    return type(form.__name__, (MergingForm, form), {"plain": form, "unguarded": unguarded})


def _read(snapshot: str) -> dict[str, Values]:
    try:
        return dict(signing.Signer().unsign_object(snapshot))
    except signing.BadSignature:
        return {}  # Every difference is then a conflict.


def _in_words(field: forms.BoundField) -> str:
    value = field.value()
    if isinstance(field.field, forms.BooleanField):
        return _("Yes") if value else _("No")
    if not isinstance(field.field, forms.ChoiceField):
        return field.field.widget.format_value(value) or ""
    choices: Any = field.field.choices
    labels = {str(key): strip_tags(str(label)).strip() for key, label in choices}
    values = value if isinstance(value, list) else [value]
    return ", ".join(labels.get(str(it), str(it)) for it in values if it is not None)


class MergesEdits(admin.ModelAdmin[M]):
    """For the change form and for an editable list. It goes before any mixin that adds fields."""

    def get_unguarded_fields(self, obj: M) -> Collection[str]:
        """Those that change so often by themselves that a warning would come at every save."""
        return ()

    def get_form(
        self, request: HttpRequest, obj: M | None = None, *args: Any, **kwargs: Any
    ) -> Any:
        form = super().get_form(request, obj, *args, **kwargs)
        return merging(form, self.get_unguarded_fields(obj)) if obj else form

    def get_changelist_form(self, request: HttpRequest, **kwargs: Any) -> Any:
        return merging(super().get_changelist_form(request, **kwargs))

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        view = partial(super().changeform_view, request, *args, **kwargs)
        return self._in_turn(view) if request.method == "POST" else view()

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        view = partial(super().changelist_view, request, extra_context)
        return self._in_turn(view) if "_save" in request.POST else view()

    def save_form(self, request: HttpRequest, form: Any, change: bool) -> Any:
        if isinstance(form, MergingForm) and form.kept:
            said = _("Newer changes were kept: %(fields)s.")
            messages.info(request, said % {"fields": ", ".join(form.kept)})
        return super().save_form(request, form, change)

    def _in_turn(self, view: partial[HttpResponse]) -> HttpResponse:
        """One save of a model at a time. Locking the row itself could deadlock with a room."""
        kind = ContentType.objects.get_for_model(self.model)
        with transaction.atomic():
            ContentType.objects.select_for_update(no_key=True).get(pk=kind.pk)
            return view()
