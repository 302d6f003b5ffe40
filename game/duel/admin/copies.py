"""A form with a number of copies for each card, which admin/duel/copies.html shows."""

from collections.abc import Iterator, Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from game.core.contract import Json
from game.duel import models
from game.duel.admin import checks
from game.duel.admin.titles import card_title

_COPIES = "copies-"
"""Starts the name of a card's field. Its slug follows."""


class CopiesForm(forms.ModelForm[Any]):
    families = models.Card.FAMILIES

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        checks.hold_deck()
        self.cards, held = models.Card.objects.in_bulk(), self.held()
        # An old version, or a form that has long been open, may name a card that is gone.
        sent = [name.removeprefix(_COPIES) for name in self.data if name.startswith(_COPIES)]
        offered = [slug for slug, card in self.cards.items() if slug in held or self.offers(card)]
        self._slugs = sorted(dict.fromkeys([*offered, *held, *sent]), key=lambda it: it not in held)
        for slug in self._slugs:
            label = _("Copies of %(card)s") % {"card": self.cards.get(slug, slug)}
            self.fields[_COPIES + slug] = forms.IntegerField(
                initial=held.get(slug, 0),
                required=False,
                min_value=0,
                max_value=models.Deck.LARGEST,
                label=label,
                widget=forms.NumberInput({"aria-label": label}),
            )

    def held(self) -> Mapping[str, int]:
        """The instance's copies, by slug."""
        raise NotImplementedError

    def offers(self, card: models.Card) -> bool:
        return True

    def rows(self) -> Iterator[Json]:
        for slug in self._slugs:
            card = self.cards.get(slug)
            title = card_title(card) if card else slug
            yield {"card": card, "title": title, "field": self[_COPIES + slug]}

    def typed_copies(self) -> dict[str, int] | None:
        """For `clean`. None if a number has an error, or a card is gone, which gets one."""
        if any(self.has_error(_COPIES + it) for it in self._slugs):
            return None
        copies = {it: count for it in self._slugs if (count := self.cleaned_data[_COPIES + it])}
        missing = [slug for slug in copies if slug not in self.cards]
        for slug in missing:
            said = _("There is no card “%(slug)s”. Recover it, or give its copies to another.")
            self.add_error(None, said % {"slug": slug})
        return None if missing else copies


def changes(old: Mapping[str, int], new: Mapping[str, int]) -> list[list[Any]]:
    """For the history."""
    slugs = {*old, *new}
    cards = models.Card.objects.in_bulk(slugs)
    rows = [[str(cards.get(it, it)), old.get(it, 0), new.get(it, 0)] for it in slugs]
    return sorted(row for row in rows if row[1] != row[2])


def wrong_total(total: int, size: int) -> str:
    said = _("The copies add up to %(total)s, but the deck holds %(size)s.")
    return said % {"total": total, "size": size}
