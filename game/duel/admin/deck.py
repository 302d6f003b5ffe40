from collections.abc import Iterator, Mapping
from typing import Any

from django.contrib import admin

from game.duel import loading, models
from game.duel.admin import checks, copies
from game.duel.admin.single import SingleRow


class DeckForm(copies.CopiesForm):
    def held(self) -> Mapping[str, int]:
        return dict(self.instance.copies)

    def clean(self) -> None:
        super().clean()
        if self.errors or (typed := self.typed_copies()) is None:
            return
        for reason in self._faults(self.cleaned_data["size"], typed):
            self.add_error(None, reason)
        self.instance.copies = typed

    def _faults(self, size: int, typed: dict[str, int]) -> Iterator[str]:
        if (total := sum(typed.values())) != size:
            yield copies.wrong_total(total, size)
            return
        cards = loading.with_made(self.cards[slug] for slug in typed).values()
        settings = loading.settings()
        yield from checks.too_small(size, settings)
        yield from checks.too_dear(cards, settings)
        yield from checks.harmless(cards)


@admin.register(models.Deck)
class DeckAdmin(SingleRow, admin.ModelAdmin[models.Deck]):
    form = DeckForm
    fields = ["size"]
    change_form_template = "admin/duel/deck_form.html"

    def changes(self, field: Any, old: Any, new: Any) -> list[list[Any]]:
        if field.name == "copies":
            return copies.changes(old, new)
        return super().changes(field, old, new)
