"""Ready decks and ladder opponents. Each is a legal constructed deck with a name."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, ClassVar

from django import forms
from django.contrib import admin
from django.db.models import Max
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.duel import loading, models
from game.duel.admin import copies
from game.duel.admin.legality import WarnsOfIllegalDecks
from game.duel.rules import decks
from game.workshop import pictures
from game.workshop.admin.base import ContentAdmin, titled
from game.workshop.admin.history import KeepsHistory
from game.workshop.admin.pictured import PicturePicker

_PORTRAITS = "portraits"


class NamedDeckForm(copies.CopiesForm):
    size, most_families = decks.SIZE, decks.MOST_FAMILIES

    def held(self) -> Mapping[str, int]:
        return Counter(self.instance.cards)

    def offers(self, card: models.Card) -> bool:
        return card.status == "published"

    def clean(self) -> None:
        super().clean()
        if (typed := self.typed_copies()) is None:
            return
        deck, pool = sorted(Counter(typed).elements()), loading.published()
        for fault in decks.faults(deck, pool, pool):
            self.add_error(None, self._in_words(fault, len(deck)))
        if typed != self.held():
            self.instance.cards = deck

    def _in_words(self, fault: decks.Fault, total: int) -> str:
        if fault.code == "size":
            return copies.wrong_total(total, decks.SIZE)
        if fault.code == "families":
            return gettext("A deck holds at most two families, besides neutral cards.")
        if fault.code == "copies":
            said = gettext("Too many of %(card)s: at most 2 of a card, and 1 of a legendary.")
        else:
            said = gettext("%(card)s is not published, so a deck cannot hold it.")
        return said % {"card": self.cards[fault.card]}


class OpponentForm(NamedDeckForm):
    rung = forms.IntegerField(
        label=_("Rung"),
        min_value=1,
        max_value=999,
        help_text=_("The lowest is played first. Players keep the highest rung that they beat."),
    )
    portrait = forms.ChoiceField(
        label=_("Portrait"),
        choices=lambda: [(it, pictures.label(it)) for it in pictures.shipped(_PORTRAITS)],
        widget=PicturePicker({"art": _PORTRAITS}),
    )
    prize = forms.ChoiceField(
        label=_("Prize"), required=False, help_text=_("The card that a first win earns.")
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        names = {slug: str(card) for slug, card in self.cards.items() if self.offers(card)}
        if own := self.instance.prize:
            names[own] = str(self.cards.get(own, own))
        prize: Any = self.fields["prize"]
        prize.choices = [("", "—"), *sorted(names.items(), key=lambda it: it[1].casefold())]

    def clean_prize(self) -> str:
        slug: str = self.cleaned_data["prize"]
        if slug and not (slug in self.cards and self.offers(self.cards[slug])):
            raise forms.ValidationError(_("Only a published card can be a prize."))
        return slug


class NamedDeckAdmin(WarnsOfIllegalDecks, KeepsHistory, ContentAdmin[Any]):
    change_form_template: ClassVar[Any] = "admin/duel/named_deck_form.html"
    actions = None

    class Media:
        css = {"all": ["css/admin-duel.css"]}

    def get_prepopulated_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return {} if obj else {"slug": ["name"]}

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        listing, pool = super().get_changelist_instance(request), loading.published()
        for row in listing.result_list:
            row.families = decks.families([pool[it] for it in row.cards if it in pool])
            row.legal = not decks.faults(row.cards, pool, pool)
        return listing

    @admin.display(description=_("families"))
    def its_families(self, row: Any) -> str:
        said = ", ".join(
            str(name) for it, name in models.Card.FAMILIES.items() if it in row.families
        )
        badge = '{} <span class="badge">{}</span>'
        return said if row.legal else format_html(badge, said, _("illegal"))

    def changes(self, field: Any, old: Any, new: Any) -> list[list[Any]]:
        if field.name == "cards":
            return copies.changes(Counter(old), Counter(new))
        return super().changes(field, old, new)

    def _after_the_last(self, name: str) -> dict[str, Any]:
        return {name: (self.model.objects.aggregate(last=Max(name))["last"] or 0) + 1}


@admin.register(models.ReadyDeck)
class ReadyDeckAdmin(NamedDeckAdmin):
    form = NamedDeckForm
    fields = ["name", "slug", "description", "order"]
    list_display = ["__str__", "its_families", "order"]

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return self._after_the_last("order")


@admin.register(models.Opponent)
class OpponentAdmin(NamedDeckAdmin):
    form = OpponentForm
    fields = ["name", "slug", "description", "rung", "level", "prize", "portrait"]
    list_display = ["titled", "rung", "level", "its_families"]
    radio_fields = {"level": admin.HORIZONTAL}

    @admin.display(description=_("name"), ordering="name")
    def titled(self, opponent: models.Opponent) -> str:
        return titled(_PORTRAITS, opponent.portrait, opponent)

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return self._after_the_last("rung")
