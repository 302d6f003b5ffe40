"""The form of a card."""

from functools import partial
from typing import Any

from django import forms
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.duel import models, quarry
from game.duel.admin.card_rules import CardRules
from game.duel.admin.titles import ART
from game.workshop.admin.pictured import PictureForm

_STATUSES = {
    "unpublished": _("Players cannot earn it, draft it or put it in a deck."),
    "published": _("Players can earn it, draft it and put it in their decks."),
    "retired": _("It leaves drafts and the builder, and players’ decks that hold it are illegal."),
    "token": _(
        "It appears only when another card summons it, gives it or turns something into it."
    ),
}


def _status_choices() -> list[tuple[str, str]]:
    label = "<span><b>{}</b> <small>{}</small></span>"
    return [
        (it, format_html(label, name, _STATUSES[it])) for it, name in models.Card.STATUSES.items()
    ]


def _quarry_choices(own: str) -> list[tuple[str, str]]:
    """The card's own stays a choice, even if that kind has since been deleted."""
    names = {own: own} if own else {}
    names |= {kind: it.name for kind, it in quarry.known().items()}
    return [("", gettext("No kills earn it")), *sorted(names.items(), key=lambda it: it[1])]


class CardForm(CardRules, PictureForm):
    art = ART

    status = forms.ChoiceField(
        label=_("Status"),
        choices=_status_choices,
        widget=forms.RadioSelect,
        help_text=_(
            "Whatever its status, an effect may make it and the standard deck may hold it."
        ),
    )
    earned_from = forms.ChoiceField(
        label=_("Earned from"),
        required=False,
        help_text=_(
            "Ten kills of this kind earn the card, or one if it is legendary. "
            "Any published card can also be won in duels."
        ),
    )

    class Meta:
        help_texts = {
            "attack": _(
                "For a spell: how much it deals, or with Healer how much it heals. "
                "With 0, it has only its effects."
            ),
            "cost": _("In mana."),
            "description": _("A line of flavour. Abilities and effects explain themselves."),
            "family": _("A deck holds at most two families, besides neutral cards."),
            "emoji": _("One emoji, in place of a picture."),
        }
        labels = {"emoji": _("Or an emoji")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        earned_from: Any = self.fields["earned_from"]
        earned_from.choices = partial(_quarry_choices, self.instance.earned_from)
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
