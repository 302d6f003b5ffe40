"""The part of a card's form that the rules read, and its checks."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.core.contract import Json
from game.duel import loading, models
from game.duel.admin import checks, effect_rows
from game.duel.admin.effect_labels import ABILITIES, PARTS
from game.duel.admin.titles import icon
from game.duel.rules.cards import SPELL_ABILITIES, SURCHARGES, Card
from game.duel.rules.effects import Effect

RULED = {"type", "cost", "attack", "health", "abilities"}
"""The fields that the rules read, besides the effects'."""


def _ability_choices() -> list[tuple[str, str]]:
    # The script fills in what each does, in the words that players read.
    label = '{}<span><b>{}</b> +{} <small data-ability="{}"{}></small></span>'
    return [
        (slug, format_html(label, icon(f"abilities/{slug}"), ABILITIES[slug], cost, slug, spells))
        for slug, cost in SURCHARGES.items()
        for spells in [" data-spells" if slug in SPELL_ABILITIES else ""]
    ]


class CardRules(forms.ModelForm[Any]):
    """Refuses a card that could not be played, or that would break one that makes it.

    A spell's health is ignored, and stored as 0. So are the values that an action does not use.
    """

    abilities = forms.MultipleChoiceField(
        label=_("Abilities"),
        choices=_ability_choices,
        required=False,
        widget=forms.CheckboxSelectMultiple({"class": "abilities"}),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._copies = checks.hold_deck().copies
        self._rows = models.Card.objects.in_bulk()
        named = effect_rows.named_cards(self._rows, self.instance, self.data)
        self.fields.update(effect_rows.fields(named))
        self.initial = {**self.initial, **effect_rows.values(self.instance.effects)}

    def effect_rows(self) -> Iterator[Json]:
        for number in effect_rows.NUMBERS:
            parts = [(it, PARTS[it], self[effect_rows.name(number, it)]) for it in PARTS]
            errors = [error for *_part, field in parts for error in field.errors]
            yield {"title": effect_rows.title(number), "parts": parts, "errors": errors}

    def offers(self) -> Json:
        others = (row for slug, row in self._rows.items() if slug != self.instance.slug)
        return effect_rows.offers(loading.with_made(others))

    def clean(self) -> None:
        super().clean()
        values = self.cleaned_data
        if values.get("type") == "spell":
            self.errors.pop("health", None)
            values["health"] = self.instance.health = 0
        typed = {it: self._typed_effect(it) for it in effect_rows.NUMBERS}
        if not values.keys() >= RULED:
            return
        card = models.Card(self.instance.slug, **{it: values[it] for it in RULED}).as_rules()
        # With a stand-in for its effects, whose faults are shown by their own rows.
        begun = any(self[effect_rows.name(it, "when")].data for it in typed)
        own_fault = replace(card, effects=(effect_rows.SOUND,) * begun).fault
        if own_fault:
            self.add_error(None, gettext(own_fault))
        self.instance.effects = []
        for number, stored in typed.items():
            if stored:
                card = self._with_effect(card, number, stored, own_fault)
        for reason in checks.unpayable(card.cost, loading.settings()):
            self.add_error("cost", reason)
        for reason in self._faults_in_others(card):
            self.add_error(None, reason)

    def _typed_effect(self, number: int) -> Json | None:
        """As it would be stored. None for a row that is empty, or has an error."""
        names = {part: effect_rows.name(number, part) for part in PARTS}
        used = effect_rows.used_parts(number, self.cleaned_data)
        for part in names.keys() - used:
            self.errors.pop(names[part], None)
        stored = {part: it for part in used if (it := self.cleaned_data.get(names[part]))}
        if not stored or any(map(self.has_error, names.values())):
            return None
        if not stored.keys() >= {"do", "on"}:
            self.add_error(names["when"], gettext("Choose what it does, and to whom."))
        elif "card" in stored and stored["card"] not in self._rows:
            said = gettext("There is no card “%(slug)s”. Recover it, or choose another.")
            self.add_error(names["card"], said % {"slug": stored["card"]})
        elif stored.get("card") == self.instance.slug:
            self.add_error(names["card"], gettext("A card cannot make itself."))
        else:
            return stored
        return None

    def _with_effect(self, card: Card, number: int, stored: Json, own_fault: str | None) -> Card:
        """One that is refused is left off, so that the preview shows a card that makes sense."""
        made = loading.with_made([self._rows[stored["card"]]]) if "card" in stored else {}
        parts: Json = stored | {"card": made.get(stored.get("card", ""))}
        effect = Effect(**parts)
        # A card appraises its effects as it is built, which only a sound effect allows.
        longer = card if effect.fault else replace(card, effects=(*card.effects, effect))
        if fault := effect.fault or (longer.fault != own_fault and longer.fault):
            self.add_error(effect_rows.name(number, "when"), gettext(fault))
            return card
        self.instance.effects.append(stored)
        return longer

    def _faults_in_others(self, card: Card) -> Iterator[str]:
        makers = [row for row in self._rows.values() if card.slug in row.makes]
        for maker in makers:
            effects = self._once_saved(maker, card).effects
            if fault := next((it.fault for it in effects if it.card is card and it.fault), None):
                said = gettext("%(card)s makes this card. %(reason)s")
                yield said % {"card": maker, "reason": gettext(fault)}
        if self._copies.get(card.slug) or any(self._copies.get(it.slug) for it in makers):
            held = (row for slug, row in self._rows.items() if self._copies.get(slug))
            yield from checks.harmless(self._once_saved(row, card) for row in held)

    def _once_saved(self, row: models.Card, card: Card) -> Card:
        """The row as it will play with this form's card in place of the stored one."""
        if row.slug == card.slug:
            return card
        made = {it: self._rows[it].as_rules() for it in row.makes & self._rows.keys()}
        return row.as_rules(made | {card.slug: card})
