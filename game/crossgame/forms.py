import random

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from game.dungeon.looks import LOOKS
from game.dungeon.models import Hero


class LookForm(forms.Form):
    look = forms.ChoiceField(label=_("Your hero"), choices=LOOKS, widget=forms.RadioSelect)


def _any_look() -> str:
    return random.choice(list(LOOKS))


class NewHeroForm(forms.Form):
    """The game's part of allauth's registration form."""

    # Picked at random to begin with, so that friends in a hurry do not all look alike.
    look = forms.ChoiceField(
        label=_("Your hero"),
        choices=LOOKS,
        widget=forms.RadioSelect,
        initial=_any_look,
        required=False,
    )

    def signup(self, request: HttpRequest, player: Player) -> None:
        Hero.objects.create(player=player, look=self.cleaned_data["look"] or _any_look())
