"""What is shown beside a card's form, from values that are not saved and may be anything."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from game.core.contract import Json
from game.duel import loading, models
from game.duel.admin import legality
from game.duel.admin.card_rules import RULED, CardRules
from game.duel.admin.effect_labels import ABILITIES
from game.duel.rules.cards import SURCHARGES, Card

_Form: Any = forms.modelform_factory(
    models.Card, CardRules, [*sorted(RULED), "rarity", "family", "status"]
)


class TypedCard:
    def __init__(self, values: Mapping[str, Any]) -> None:
        self._values = values
        self._row = models.Card(slug=values.get("slug") or "", cost=0, attack=0, health=0)
        self._form = form = _Form(values, instance=self._row)
        form.fields["status"].required = False  # A simulation does not send it.
        self.faults = [f"{field.label}: {error}" for field in form for error in field.errors]
        self.faults += map(str, form.non_field_errors())
        self.card = loading.with_made([self._row])[self._row.slug]

    def preview(self) -> Json:
        """Its face, the sum of its suggested cost, why it would be refused, and what it breaks."""
        values, card = self._values, self.card
        # What is only printed is shown as typed. So is a cost that is refused for being too high.
        typed = {it: values.get(it) or "" for it in ("name", "description", "picture", "emoji")}
        if (cost := str(values.get("cost"))).isdecimal() and len(cost) <= 2:
            typed["cost"] = int(cost)
        return {
            "face": card.face | typed,
            "sum": _sum(card),
            "suggested": card.suggested_cost,
            "faults": self.faults,
            "effect_faults": [it["errors"] for it in self._form.effect_rows()],
            "warnings": [] if self.faults else legality.if_saved(card, self._row.status),
        }


def _sum(card: Card) -> list[tuple[str, float]]:
    creature = _("(%(attack)s attack + %(health)s health) / 2 − 2, at least 0")
    stats = creature if card.type == "creature" else _("%(attack)s attack / 2")
    parts = [(stats % card.face, replace(card, abilities=(), effects=()).suggested_cost)]
    parts += [(str(ABILITIES[slug]), SURCHARGES[slug]) for slug in card.abilities]
    return parts + [(_("Effects"), card.effects_cost)] * bool(card.effects)
