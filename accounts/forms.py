from typing import Any

from allauth.account import forms as allauth_forms
from allauth.account.adapter import get_adapter
from allauth.account.internal import flows
from allauth.account.models import EmailAddress
from allauth.account.utils import setup_user_email
from django import forms
from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from accounts import names
from accounts.models import Player, SiteSettings, Token

TOKENS_PER_PLAYER = 20
_EMAIL_HELP = _("Only for resetting a forgotten password.")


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
        self.fields["password1"].help_text = _("At least 8 characters.")
        email = self.fields.pop("email")
        if settings.MAIL_IS_SET_UP:
            email.help_text = _EMAIL_HELP
            self.fields["email"] = email  # Last, since few need it.
        for field in self.fields.values():
            field.widget.attrs.pop("placeholder", None)

    def validate_unique_email(self, value: str) -> str:
        """A family may share an address, and a refusal would tell anyone who is registered."""
        return value


class FirstAdminForm(SignupForm):
    def __init__(self, data: Any = None) -> None:
        super().__init__(data, initial={"invitation_only": SiteSettings.current().invitation_only})
        self.fields["invitation_only"] = SiteSettings._meta.get_field("invitation_only").formfield()

    def save(self, request: HttpRequest) -> Player:
        player: Player = super().save(request)
        player.is_staff = player.is_superuser = True
        player.save()
        chosen = {"invitation_only": self.cleaned_data["invitation_only"]}
        SiteSettings.objects.update_or_create(pk=1, defaults=chosen)
        return player


class GuestSignupForm(SignupForm):
    """Registration that fills in a guest's own row, so that all they have stays theirs."""

    def __init__(self, guest: Player, data: Any = None) -> None:
        super().__init__(data, initial={"username": guest.username})
        self._guest = guest
        del self.fields["look"]  # The hero has one.
        del self.fields["username"].widget.attrs["autofocus"]
        self.fields["password1"].widget.attrs["autofocus"] = True

    def clean_username(self) -> str:
        name = names.tidy(self.cleaned_data["username"])
        Player.check_name(name, self._guest.pk)
        return name

    def save(self, request: HttpRequest) -> Player:
        get_adapter().save_user(request, self._guest, self)
        EmailAddress.objects.filter(user=self._guest).delete()
        setup_user_email(request, self._guest, [])
        return self._guest


class ResetPasswordForm(allauth_forms.ResetPasswordForm):  # type: ignore[misc]
    def clean_email(self) -> str:
        """Only a player's present address counts. allauth also looks in a list of its own."""
        email: str = self.cleaned_data["email"]
        self.users = list(Player.objects.filter(email__iexact=email, is_active=True))
        return email

    def save(self, request: HttpRequest, **kwargs: Any) -> None:
        # To the stored address: one that only matches it may be somebody else's mailbox.
        for player in self.users:
            flows.password_reset.request_password_reset(request, player.email, [player], None)


class ConfirmationForm(forms.Form):
    """A player types their password, or their name if they have none."""

    def __init__(self, request: HttpRequest, player: Player, data: Any = None) -> None:
        super().__init__(data)
        self._request, self._player = request, player
        if player.has_usable_password():
            secret = forms.PasswordInput({"autocomplete": "current-password"})
            self.fields["password"] = forms.CharField(
                label=_("Your password"), strip=False, widget=secret
            )
        else:
            plain = forms.TextInput({"autocomplete": "off", "autocapitalize": "none"})
            self.fields["name"] = forms.CharField(label=_("Type your name"), widget=plain)

    def clean_password(self) -> None:
        # By the adapter, so that wrong guesses count as they do when logging in.
        typed = {"username": self._player.username, "password": self.cleaned_data["password"]}
        if get_adapter().authenticate(self._request, **typed) != self._player:
            raise forms.ValidationError(_("That is not your password."))

    def clean_name(self) -> None:
        if names.key(names.tidy(self.cleaned_data["name"])) != self._player.name_key:
            raise forms.ValidationError(_("That is not your name."))


class EmailForm(ConfirmationForm):
    """It asks for the password, since whoever sets the address can then reset that."""

    email = forms.EmailField(
        label=_("Email (optional)"), required=False, max_length=254, help_text=_EMAIL_HELP
    )

    def __init__(self, request: HttpRequest, player: Player, data: Any = None) -> None:
        super().__init__(request, player, data)
        self.initial["email"] = player.email


class TokenForm(forms.Form):
    label = forms.CharField(label=_("What is it for?"), max_length=60)

    def __init__(self, player: Player, data: Any = None) -> None:
        super().__init__(data)
        self._player = player

    def clean(self) -> None:
        if Token.objects.filter(player=self._player).count() >= TOKENS_PER_PLAYER:
            message = ngettext(
                "You have %(most)s token already. Revoke one first.",
                "You have %(most)s tokens already. Revoke one first.",
                TOKENS_PER_PLAYER,
            )
            raise forms.ValidationError(message, params={"most": TOKENS_PER_PLAYER})
