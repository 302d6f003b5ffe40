"""The form of any `SpecRow`, built from its spec."""

import re
from typing import Any

import msgspec
from django import forms
from django.utils.translation import gettext as _

from game.dungeon import models
from game.dungeon.admin import spec_inputs
from game.dungeon.admin.spec_choices import Choices
from game.dungeon.admin.spec_inputs import Input
from game.dungeon.rules.spec_fields import Field, fields_of
from game.dungeon.rules.specs import BadField, Spec
from game.workshop.admin.pictured import PictureForm


def own_fields(spec: type[Spec]) -> list[Field]:
    """Those that are kept in the row's `data`."""
    return [it for it in fields_of(spec) if it.name not in Spec.__struct_fields__]


class _Nested(list[forms.BaseForm]):
    """One nested field's inputs. To `MergingForm` it is a formset, and so merged as a whole."""

    def __init__(self, data: Any) -> None:
        self.management_form = forms.Form(data)


class SpecForm(forms.ModelForm[Any]):
    spec: Any = None
    """Once its fields are valid."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.inputs: list[Input] = []
        self.formset_labels: dict[str, str] = {}
        self._stored: dict[str, Any] = self.instance.data or {}
        values, choices = self._stored | dict(self.initial), Choices()
        for field in own_fields(self.instance.SPEC):
            name, form = field.name, self
            if name in self.fields:  # The picture, which can be uploaded too.
                self.fields[name].initial = values.get(name, field.default)
                self.inputs.append(Input(field, self, name))
                continue
            if field.kind == "part" or spec_inputs.has_rows(field):
                nested = _Nested(self.data if self.is_bound else None)
                setattr(self, f"{name}_inputs", nested)
                self.formset_labels[f"{name}_inputs"] = spec_inputs.said(field.title)
                form = nested.management_form  # type: ignore[assignment]
            self.inputs.append(spec_inputs.add(form, field, name, values.get(name), choices))

    @property
    def every_input(self) -> dict[str, Input]:
        return {it.name: it for top in self.inputs for it in top.walk()}

    def clean(self) -> None:
        super().clean()
        inputs = self.every_input
        if not any(it.bound.errors for it in inputs.values()):
            self._check_lengths()
        if not any(it.bound.errors for it in inputs.values()):
            self._convert()
        for it in self.inputs:
            self.errors.update(it.form.errors)

    def check(self, spec: Any) -> None:
        """For checks that need the database."""

    def _check_lengths(self) -> None:
        for it in self.every_input.values():
            if it.field.kind == "list" and len(it.value) < (least := int(it.field.low or 0)):
                it.form.add_error(it.name, _("Give at least %(count)s.") % {"count": least})

    def _convert(self) -> None:
        values = {it.field.name: it.value for it in self.inputs}
        for it in self.inputs:
            # Tick boxes have no order, so the stored one is kept.
            if it.field.kind == "list" and it.form is self and not it.bound._has_changed():  # type: ignore[attr-defined]
                values[it.name] = self._stored.get(it.name, values[it.name])
        columns = {"slug": "new", "name": "", "text": self.cleaned_data.get("text", "")}
        try:
            self.spec = msgspec.convert(values | columns, self.instance.SPEC)
        except msgspec.ValidationError as error:
            if not isinstance(fault := error.__cause__, BadField):
                self.add_error(None, str(error))
                return
            # The message ends with the path of the part that failed, as in "`$.effects[1]`".
            path = re.findall(r"\w+", str(error).partition(" - at `$")[2])
            at = self.every_input["-".join([*path, fault.field])]
            at.form.add_error(at.name, _(str(fault)))
        else:
            self.instance.data = self.instance.of(self.spec).data
            self.check(self.spec)


class MonsterForm(SpecForm, PictureForm):
    art = "minions"


class MoveForm(SpecForm, PictureForm):
    art = "powers"

    def check(self, spec: Any) -> None:
        others = models.Move.objects.exclude(pk=self.instance.pk)
        if spec.spell and (other := others.filter(data__spell=spec.spell).first()):
            said = _("That spell already casts “%(move)s”. Take it off that move first.")
            self.add_error("spell", said % {"move": other})
