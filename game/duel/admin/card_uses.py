"""What names a card. None of it may be left naming one that is gone."""

from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import Model
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.duel import models
from game.workshop.admin.base import link, page


class Use(NamedTuple):
    row: Model
    how: str

    @property
    def link(self) -> str:
        return link(page(type(self.row), self.row.pk), self.row)


def of(slug: str) -> Iterator[Use]:
    deck = models.Deck.objects.get()
    if count := deck.copies.get(slug):
        said = ngettext("%(count)s copy, in Classic", "%(count)s copies, in Classic", count)
        yield Use(deck, said % {"count": count})
    for card in models.Card.objects.all():
        if slug in card.makes:
            yield Use(card, _("an effect makes it"))
    for ready in models.ReadyDeck.objects.all():
        if slug in ready.cards:
            yield Use(ready, _("a ready deck holds it"))
    for opponent in models.Opponent.objects.all():
        if slug in opponent.cards:
            yield Use(opponent, _("a ladder opponent plays it"))
        if slug == opponent.prize:
            yield Use(opponent, _("it is the prize"))
