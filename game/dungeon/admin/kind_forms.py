"""The forms of item kinds and minion kinds."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from game.dungeon import models
from game.dungeon.admin import stocking
from game.dungeon.models.content import HIGHEST_NUMBER
from game.dungeon.rules.items import USES
from game.dungeon.rules.kinds import ARMOUR, CHARM
from game.languages.phrasebook import phrase
from game.workshop.admin.pictured import PictureForm

NUMBERS = {
    name: tuple(kind for kind, use in USES.items() if name in use.numbers)
    for any_use in USES.values()
    for name in any_use.numbers
}
"""The kinds of item to which each number means something."""
ALWAYS_ADVENTURE = ARMOUR, CHARM


class KindForm(PictureForm):
    may_change_maps = False

    add_to = forms.ModelMultipleChoiceField(
        models.Map.objects.none(),
        label=_("Add it to"),
        required=False,
        widget=forms.CheckboxSelectMultiple({"class": "radiolist"}),
        help_text=_(
            "These maps have only the kinds that they list. Saving publishes the ones you tick, "
            "which lays out their realms anew. Their drafts are kept."
        ),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        fields: dict[str, Any] = self.fields
        if self.may_change_maps:
            # Any published map is valid: another admin may have added the kind meanwhile.
            fields["add_to"].queryset = models.Map.objects.filter(published=True)
            offered = stocking.maps_without(self.instance)
            fields["add_to"].widget.choices = [(row.pk, phrase(row.name)) for row in offered]


class MinionKindForm(KindForm):
    art = "minions"


class ItemNumbers(forms.ModelForm[Any]):
    """Ignores whatever is sent for a number that the kind has no use for, and stores 0."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in NUMBERS.keys() & self.fields.keys():
            field = self.fields[name] = forms.IntegerField(
                label=self.fields[name].label, min_value=0, max_value=HIGHEST_NUMBER
            )
            field.widget.attrs["data-kinds"] = " ".join(NUMBERS[name])
        if "adventure" in self.fields:
            chosen = (kind for kind in USES if kind not in ALWAYS_ADVENTURE)
            self.fields["adventure"].widget.attrs["data-kinds"] = " ".join(chosen)
        if "worth" in self.fields:
            self.fields["worth"].required = False

    def clean_worth(self) -> int:
        return self.cleaned_data["worth"] or 0

    def clean(self) -> None:
        kind = self.cleaned_data.get("kind", self.instance.kind)
        for name, kinds in NUMBERS.items():
            if kind not in kinds:
                self.errors.pop(name, None)
                self.cleaned_data[name] = 0
                setattr(self.instance, name, 0)
        super().clean()


class ItemKindForm(ItemNumbers, KindForm):
    art = "items"

    class Meta:
        help_texts = {
            "level": _(
                "Needed to equip gear or learn a spell; anyone can drink a potion. "
                "Chests on a map with no list of its own hold Classic items up to its level."
            )
        }
