from typing import Any

from allauth.account import forms as allauth_forms
from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.models import Player, Token

TOKENS_PER_PLAYER = 20


class LoginForm(allauth_forms.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = _("Name")
        self.fields["login"].widget.attrs.update(autofocus=True, autocapitalize="none")
        for field in self.fields.values():
            field.widget.attrs.pop("placeholder", None)

    def clean_login(self) -> str:
        """Every spelling of a name logs in, and all of them share one count of failures."""
        name: str = super().clean_login()
        player = Player.named(name)
        return player.username if player else name


class SignupForm(allauth_forms.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = _("Name")
        self.fields["username"].widget.attrs.update(autofocus=True, autocapitalize="none")
        self.order_fields(["username", "password1"])
        self.fields["email"] = self.fields.pop("email")  # Last, since few need it.
        self.fields["password1"].help_text = _("At least 8 characters.")
        self.fields["email"].help_text = _("Only for resetting a forgotten password.")
        for field in self.fields.values():
            field.widget.attrs.pop("placeholder", None)


class TokenForm(forms.Form):
    label = forms.CharField(label=_("What is it for?"), max_length=60)

    def __init__(self, player: Player, data: Any = None) -> None:
        super().__init__(data)
        self._player = player

    def clean(self) -> None:
        if Token.objects.filter(player=self._player).count() >= TOKENS_PER_PLAYER:
            message = _("You have %(most)s tokens already. Revoke one first.")
            raise forms.ValidationError(message, params={"most": TOKENS_PER_PLAYER})
