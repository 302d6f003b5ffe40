"""The forms of item kinds and minion kinds."""

from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.text import format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.dungeon import models, pictures, uploads
from game.dungeon.admin import stocking
from game.dungeon.files.reading import FILE_BYTES, BadFile
from game.dungeon.rules.kinds import HEALTH_POTION, MANA_POTION, SPELL, WEAPON

NUMBERS = {
    "attack": (WEAPON, SPELL),
    "mana_cost": (SPELL,),
    "points": (HEALTH_POTION, MANA_POTION),
}
"""The kinds of item to which each number means something."""
HIGHEST_NUMBER = 32_767
"""What the column holds on PostgreSQL. SQLite would take more."""


def keep_upload(file: UploadedFile) -> str:
    try:
        return uploads.keep(file.read(FILE_BYTES + 1))
    except BadFile as bad:
        raise forms.ValidationError(str(bad)) from None


def picture_label(name: str) -> str:
    if name.startswith(pictures.UPLOAD):
        return gettext("Upload %(mark)s") % {"mark": name.removeprefix(pictures.UPLOAD)[:4]}
    return name.replace("-", " ").capitalize()


class PicturePicker(forms.RadioSelect):
    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        # The renderer of forms does not look among the site's templates.
        context = self.get_context(name, value, attrs)
        return render_to_string("admin/dungeon/picture_picker.html", context)


class KindForm(forms.ModelForm[Any]):
    art: str
    """The folder of the shipped pictures."""
    may_change_maps = False

    picture = forms.ChoiceField(
        label=_("Picture"),
        widget=PicturePicker,
        error_messages={"required": _("Choose a picture, or upload one.")},
    )
    upload = forms.FileField(
        label=_("Or upload one"),
        required=False,
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/webp"}),
        help_text=format_lazy(
            _(
                "PNG, JPEG or WebP, up to {megabytes} MB and {megapixels} million pixels. "
                "It is fitted into a square of {side} pixels. A clear background looks best."
            ),
            megabytes=uploads.MEGABYTES,
            megapixels=uploads.MEGAPIXELS,
            side=uploads.SIDE,
        ),
    )
    add_to = forms.ModelMultipleChoiceField(
        models.Map.objects.none(),
        label=_("Add it to"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text=_(
            "These maps have only the kinds that they list. Saving publishes the ones you tick, "
            "which lays out their realms anew. Their drafts are kept."
        ),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._refusal: forms.ValidationError | None = None
        if file := self.files.get("upload"):
            # Kept at once and chosen, because a browser cannot send it again with a mended form.
            try:
                self.data = self.data.copy()  # type: ignore[attr-defined]
                self.data["picture"] = keep_upload(file)
            except forms.ValidationError as refusal:
                self._refusal = refusal
        fields: dict[str, Any] = self.fields
        names = pictures.choices(self.art)
        fields["picture"].choices = [(name, picture_label(name)) for name in names]
        fields["picture"].widget.attrs["art"] = self.art
        fields["upload"].widget.attrs |= {
            "data-address": reverse(f"admin:dungeon_{self.instance._meta.model_name}_upload"),
            "data-most-bytes": FILE_BYTES,
            "data-too-heavy": uploads.too_heavy(),
            "data-failed": gettext("The picture could not be sent. Saving will try again."),
        }
        if self.may_change_maps:
            # Any published map is valid: another admin may have added the kind meanwhile.
            fields["add_to"].queryset = models.Map.objects.filter(published=True)
            offered = stocking.maps_without(self.instance)
            fields["add_to"].widget.choices = [(row.pk, row.name) for row in offered]

    def clean_upload(self) -> None:
        if self._refusal:
            raise self._refusal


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
                "Needed to equip a weapon or learn a spell; anyone can drink a potion. "
                "A map with no loot table drops every item up to its highest level."
            )
        }
