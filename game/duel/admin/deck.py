from collections.abc import Iterator
from typing import Any

from django import forms
from django.contrib import admin
from django.utils.translation import gettext as _

from game.core.contract import Json
from game.duel import loading, models
from game.duel.admin import checks
from game.duel.admin.cards import card_title
from game.duel.admin.single import SingleRow

_COPIES = "copies-"
"""Starts the name of a card's field. Its slug follows."""


class DeckForm(forms.ModelForm[models.Deck]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        checks.hold_deck()
        self._cards = models.Card.objects.in_bulk()
        # An old version, or a form that has long been open, may name a card that is gone.
        sent = [name.removeprefix(_COPIES) for name in self.data if name.startswith(_COPIES)]
        self._slugs = list(dict.fromkeys([*self._cards, *self.instance.copies, *sent]))
        for slug in self._slugs:
            label = _("Copies of %(card)s") % {"card": self._cards.get(slug, slug)}
            self.fields[_COPIES + slug] = forms.IntegerField(
                initial=self.instance.copies.get(slug, 0),
                required=False,
                min_value=0,
                max_value=models.Deck.LARGEST,
                label=label,
                widget=forms.NumberInput({"aria-label": label}),
            )

    def rows(self) -> Iterator[Json]:
        for slug in self._slugs:
            card = self._cards.get(slug)
            title = card_title(card) if card else slug
            yield {"card": card, "title": title, "field": self[_COPIES + slug]}

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        copies = {it: count for it in self._slugs if (count := self.cleaned_data[_COPIES + it])}
        for reason in self._faults(self.cleaned_data["size"], copies):
            self.add_error(None, reason)
        self.instance.copies = copies

    def _faults(self, size: int, copies: dict[str, int]) -> Iterator[str]:
        if missing := [slug for slug in copies if slug not in self._cards]:
            said = _("There is no card “%(slug)s”. Recover it, or give its copies to another.")
            yield from (said % {"slug": slug} for slug in missing)
        elif (total := sum(copies.values())) != size:
            said = _("The copies add up to %(total)s, but the deck holds %(size)s.")
            yield said % {"total": total, "size": size}
        else:
            cards, settings = [self._cards[slug].as_rules() for slug in copies], loading.settings()
            yield from checks.too_small(size, settings)
            yield from checks.too_dear(cards, settings)
            yield from checks.harmless(cards)


@admin.register(models.Deck)
class DeckAdmin(SingleRow, admin.ModelAdmin[models.Deck]):
    form = DeckForm
    fields = ["size"]
    change_form_template = "admin/duel/deck_form.html"

    def changes(self, field: Any, old: Any, new: Any) -> list[list[Any]]:
        if field.name != "copies":
            return super().changes(field, old, new)
        cards = models.Card.objects.in_bulk(old | new)
        rows = [[str(cards.get(it, it)), old.get(it, 0), new.get(it, 0)] for it in old | new]
        return sorted(row for row in rows if row[1] != row[2])
