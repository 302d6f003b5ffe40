"""The form of a card, and what its preview shows."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django import forms
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.core.contract import Json
from game.duel import loading, models
from game.duel.admin import checks
from game.duel.rules.cards import SPELL_ABILITIES, SURCHARGES, Card
from game.workshop.admin.pictured import PictureForm

ART = "cards"
ABILITIES = {
    "taunt": _("Taunt"),
    "breakthrough": _("Breakthrough"),
    "stealth": _("Stealth"),
    "flying": _("Flying"),
    "archer": _("Archer"),
    "area": _("Area"),
    "healer": _("Healer"),
    "shield": _("Shield"),
    "poison": _("Poison"),
    "rebirth": _("Rebirth"),
}
_RULED = {"type", "cost", "attack", "health", "abilities"}
"""The fields that the rules read."""


def ability_icon(slug: str, alt: object = "") -> str:
    icon = '<img class="ability-icon" src="{0}" alt="{1}" title="{1}">'
    return format_html(icon, static(f"art/abilities/{slug}.svg"), alt)


def _ability_choices() -> list[tuple[str, str]]:
    # The script fills in what each does, in the words that players read.
    label = '{}<span><b>{}</b> +{} <small data-ability="{}"{}></small></span>'
    return [
        (slug, format_html(label, ability_icon(slug), ABILITIES[slug], cost, slug, spells))
        for slug, cost in SURCHARGES.items()
        for spells in [" data-spells" if slug in SPELL_ABILITIES else ""]
    ]


class CardRules(forms.ModelForm[Any]):
    """Refuses a card that could not be played. A spell's health is ignored, and stored as 0."""

    abilities = forms.MultipleChoiceField(
        label=_("Abilities"),
        choices=_ability_choices,
        required=False,
        widget=forms.CheckboxSelectMultiple({"class": "abilities"}),
    )

    def clean(self) -> None:
        super().clean()
        values = self.cleaned_data
        if values.get("type") == "spell":
            self.errors.pop("health", None)
            values["health"] = self.instance.health = 0
        if not values.keys() >= _RULED:
            return
        slug, copies = self.instance.slug, checks.hold_deck().copies
        card = models.Card(**{name: values[name] for name in _RULED}).as_rules()
        if card.fault:
            self.add_error(None, gettext(card.fault))
        for reason in checks.unpayable(card.cost, loading.settings()):
            self.add_error("cost", reason)
        if copies.get(slug):
            for reason in checks.harmless(card if it.slug == slug else it for it in loading.deck()):
                self.add_error(None, reason)


class CardForm(CardRules, PictureForm):
    art = ART

    class Meta:
        help_texts = {
            "attack": _("For a spell: how much it deals, or with Healer how much it heals."),
            "cost": _("In mana."),
            "description": _("A line of flavour. The abilities explain themselves."),
            "emoji": _("One emoji, in place of a picture."),
        }
        labels = {"emoji": _("Or an emoji")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        picture: Any = self.fields["picture"]
        picture.required = False
        picture.choices = [("", _("Emoji")), *picture.choices]
        if "emoji" in self.fields:
            # The model's limit would cut a pasted emoji short, since browsers count in UTF-16.
            del self.fields["emoji"].widget.attrs["maxlength"]

    def clean_emoji(self) -> str:
        from emoji import is_emoji  # It reads its tables on import, which every command would feel.

        text: str = self.cleaned_data["emoji"]
        # Keyboards add this selector of the coloured form even where there is no other.
        if text and not (is_emoji(text) or is_emoji(text.replace("\N{VARIATION SELECTOR-16}", ""))):
            raise forms.ValidationError(_("This is not one emoji, such as 🐺."))
        return text

    def clean(self) -> None:
        super().clean()
        picture, emoji = (self.cleaned_data.get(name) for name in ("picture", "emoji"))
        if picture and emoji:
            self.add_error("emoji", _("A card has a picture or an emoji, but not both."))
        elif picture == emoji == "" and "upload" not in self.errors:
            self.add_error("picture", _("Choose a picture, upload one, or type an emoji."))


_PreviewForm = forms.modelform_factory(models.Card, CardRules, [*sorted(_RULED), "rarity"])


def preview(values: Mapping[str, Any]) -> Json:
    """The card's face, the sum of its suggested cost, and why it would be refused."""
    row = models.Card(slug=values.get("slug") or "", cost=0, attack=0, health=0)
    form = _PreviewForm(values, instance=row)
    faults = [f"{field.label}: {error}" for field in form for error in field.errors]
    card = row.as_rules()
    # What is only printed is shown as typed. So is a cost that is refused for being too high.
    typed: Json = {it: values.get(it) or "" for it in ("name", "description", "picture", "emoji")}
    if (cost := str(values.get("cost"))).isdecimal() and len(cost) <= 2:
        typed["cost"] = int(cost)
    return {
        "face": card.face | typed,
        "sum": _sum(card),
        "suggested": card.suggested_cost,
        "faults": [*faults, *form.non_field_errors()],
    }


def _sum(card: Card) -> list[tuple[str, float]]:
    creature = gettext("(%(attack)s attack + %(health)s health) / 2 − 2, at least 0")
    stats = creature if card.type == "creature" else gettext("%(attack)s attack / 2")
    surcharges = [(str(ABILITIES[slug]), SURCHARGES[slug]) for slug in card.abilities]
    return [(stats % card.face, replace(card, abilities=()).suggested_cost), *surcharges]
