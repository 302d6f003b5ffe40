"""Each form edits the one struct that its row holds in `numbers`."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, ClassVar

import msgspec
from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from msgspec.structs import replace

from game.forest import loading
from game.forest.admin import checks, labels, meanings, waves
from game.forest.admin.fields import (
    Limit,
    as_stored,
    defaults_of,
    figure,
    number_field,
    types_of,
)
from game.forest.content.starting import CONTENT
from game.forest.rules.content import Ability, Content, Enemy, Level, Tuning


class NumbersForm(forms.ModelForm[Any]):
    struct: ClassVar[type[msgspec.Struct]]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.key = self.instance.pk
        self.initial = self.held = defaults_of(self.struct) | self.instance.numbers
        shipped, least, most = self.part(CONTENT, self.key), self.least(), self.most()
        for name, label in self.labels_of(self.key).items():
            kind = types_of(self.struct)[name]
            field = self.fields[name] = number_field(kind, label, least.get(name), most.get(name))
            field.widget.unit = label.unit
            start = _("Shipped as %(number)s.") % {"number": figure(getattr(shipped, name))}
            field.help_text = f"{field.help_text} {start}"

    @staticmethod
    def labels_of(key: Any, /) -> Mapping[str, labels.Label]:
        """Of the fields that the row shows."""
        raise NotImplementedError

    @staticmethod
    def part(content: Content, key: Any) -> msgspec.Struct:
        raise NotImplementedError

    def within(self, content: Content, numbers: Any) -> Content:
        """The content as it would be with these numbers in the row."""
        raise NotImplementedError

    def meaning(self, content: Content) -> Iterable[meanings.Line]:
        raise NotImplementedError

    def least(self) -> Mapping[str, Limit]:
        return {}

    def most(self) -> Mapping[str, Limit]:
        return {}

    def faults(self, content: Content) -> Iterable[checks.Fault]:
        return ()

    @cached_property
    def content(self) -> Content:
        """With what was typed, which has to be within its bounds."""
        values = self.held | (self.cleaned_data if self.is_bound else {})
        return self.within(loading.content(), msgspec.convert(values, self.struct))

    def clean(self) -> None:
        if self.errors:
            return
        for name, reason in self.faults(self.content):
            self.add_error(name, reason)
        if not self.errors:
            self.instance.numbers = as_stored(self.part(self.content, self.key))

    def refusals(self) -> list[str]:
        return _refusals(self)


def _refusals(form: forms.BaseForm) -> list[str]:
    named = [f"{field.label}: {reason}" for field in form for reason in field.errors]
    return [*map(str, form.non_field_errors()), *named]


class EnemyForm(NumbersForm):
    struct = Enemy
    labels_of = staticmethod(labels.of_enemy)

    @staticmethod
    def part(content: Content, key: str) -> Enemy:
        return content.enemies[key]

    def within(self, content: Content, numbers: Enemy) -> Content:
        return replace(content, enemies=content.enemies | {self.key: numbers})

    def meaning(self, content: Content) -> Iterable[meanings.Line]:
        return meanings.of_enemy(self.key, content)


class AbilityForm(NumbersForm):
    struct = Ability
    labels_of = staticmethod(labels.of_ability)

    @staticmethod
    def part(content: Content, key: str) -> Ability:
        return content.abilities[key]

    def within(self, content: Content, numbers: Ability) -> Content:
        return replace(content, abilities=content.abilities | {self.key: numbers})

    def meaning(self, content: Content) -> Iterable[meanings.Line]:
        return meanings.of_ability(self.key, content)

    def least(self) -> Mapping[str, Limit]:
        return checks.least(self.key)

    def most(self) -> Mapping[str, Limit]:
        return checks.MOST.get(self.key, {})

    def faults(self, content: Content) -> Iterable[checks.Fault]:
        return checks.of_ability(self.key, content)


class LevelForm(NumbersForm):
    struct = Level
    formset_labels = {"waves": gettext_lazy("Waves")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.waves = waves.table(self.data if self.is_bound else None, self.held["waves"])

    @staticmethod
    def labels_of(key: int) -> Mapping[str, labels.Label]:
        return labels.LEVEL

    @staticmethod
    def part(content: Content, key: int) -> Level:
        return content.levels[key - 1]

    def within(self, content: Content, numbers: Level) -> Content:
        levels = content.levels
        return replace(content, levels=(*levels[: self.key - 1], numbers, *levels[self.key :]))

    def meaning(self, content: Content) -> Iterable[meanings.Line]:
        return meanings.of_level(self.key, content)

    def faults(self, content: Content) -> Iterable[checks.Fault]:
        return checks.of_level(self.key, self.part(content, self.key))

    def clean(self) -> None:
        if self.waves.is_valid():
            self.cleaned_data["waves"] = self.waves.cleaned_data
        else:
            for reason in self.waves.non_form_errors():
                self.add_error(None, reason)
            for place, row in enumerate(self.waves, start=1):
                for reason in _refusals(row):
                    self.add_error(None, _("Wave %(place)s.") % {"place": place} + f" {reason}")
        super().clean()


class SettingsForm(NumbersForm):
    struct = Tuning

    @staticmethod
    def labels_of(key: int) -> Mapping[str, labels.Label]:
        return labels.TUNING

    @staticmethod
    def part(content: Content, key: int) -> Tuning:
        return content.tuning

    def within(self, content: Content, numbers: Tuning) -> Content:
        return replace(content, tuning=numbers)

    def meaning(self, content: Content) -> Iterable[meanings.Line]:
        return meanings.of_tuning(content)

    def least(self) -> Mapping[str, Limit]:
        return checks.LEAST_TUNING

    def faults(self, content: Content) -> Iterable[checks.Fault]:
        return checks.of_tuning(content.tuning)
