"""The table of a level's waves."""

from difflib import SequenceMatcher
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.core.contract import Json
from game.forest import titles
from game.forest.admin import checks, labels
from game.forest.admin.fields import defaults_of, figure, number_field, types_of
from game.forest.rules.content import Wave
from game.forest.rules.names import BOSS

_COMERS = [(slug, title) for slug, title in titles.ENEMIES.items() if slug != BOSS]
_NEW = {"enemy": _COMERS[0][0], "count": 1, "every": 10} | defaults_of(Wave)


class EnemyField(forms.ChoiceField):
    def validate(self, value: Any) -> None:
        if value == BOSS:
            raise forms.ValidationError(_("There is one Witch Hunter, and he waits by the house."))
        super().validate(value)


class WaveForm(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        # A formset would skip a new row that was left as it came.
        kwargs["empty_permitted"] = False
        super().__init__(*args, **kwargs)
        self.initial = _NEW | dict(self.initial)
        for name, label in labels.WAVE.items():
            kind = types_of(Wave)[name]
            words: Json = {"label": label.name, "help_text": label.meaning}
            field: forms.Field
            if name == "side":
                sides = [(side, labels.SIDES[side]) for side in kind.values]
                field = forms.ChoiceField(choices=sides, **words)
            elif name == "enemy":
                field = EnemyField(choices=_COMERS, **words)
            elif name == "escort":
                field = EnemyField(choices=[("", _("None")), *_COMERS], required=False, **words)
            else:
                field = number_field(kind, label)
            field.widget.attrs["aria-describedby"] = f"wave-help-{name}"
            self.fields[name] = field

    def clean(self) -> None:
        if not self.errors:
            for name, reason in checks.of_wave(Wave(**self.cleaned_data)):
                self.add_error(name, reason)


def table(data: Any, waves: list[Json]) -> Any:
    most = checks.MOST_WAVES
    rows = forms.formset_factory(
        WaveForm, extra=0, max_num=most, validate_max=True, absolute_max=4 * most
    )
    errors = {"too_many_forms": gettext("A level has at most %(num)d waves.")}
    return rows(data, initial=waves, prefix="waves", error_messages=errors)


def in_words(stored: Json) -> str:
    wave = Wave(**stored)
    values = {name: figure(it) for name, it in stored.items() if not isinstance(it, str)}
    parts = [
        f"{wave.count} × {titles.ENEMIES[wave.enemy]}",
        gettext("every %(every)s s") % values if wave.every else gettext("once"),
        str(labels.SIDES[wave.side]).lower(),
    ]
    if (wave.start, wave.end) != (0, 1):
        parts.append(gettext("from %(start)s to %(end)s of the way") % values)
    if wave.growth:
        parts.append(gettext("growth %(growth)s") % values)
    if wave.escort:
        ring = f"{wave.escorts} × {titles.ENEMIES[wave.escort]}"
        parts.append(gettext("ringed by %(ring)s") % {"ring": ring})
    return ", ".join(parts)


def differences(old: list[Json], new: list[Json]) -> list[tuple[str, str, str]]:
    """A removed row moves the rest up, which is no change to them."""
    before, after = ([in_words(defaults_of(Wave) | it) for it in rows] for rows in (old, new))
    none = gettext("none")
    return [
        (gettext("Waves"), "; ".join(before[a:b]) or none, "; ".join(after[c:d]) or none)
        for change, a, b, c, d in SequenceMatcher(None, before, after).get_opcodes()
        if change != "equal"
    ]
