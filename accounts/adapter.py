from allauth.account.adapter import DefaultAccountAdapter
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.urls import reverse

from accounts import names
from accounts.models import NAME_TAKEN, Player


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def clean_username(self, username: str, shallow: bool = False) -> str:
        name: str = super().clean_username(Player.normalize_username(username), shallow=True)
        if not shallow and Player.named(name):
            raise ValidationError(NAME_TAKEN)
        return name

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: str) -> str:
        # allauth counts failures for each Host header, and this site answers to many.
        return names.key(credentials.get("username", ""))

    def is_safe_url(self, url: str) -> bool:
        try:
            return bool(super().is_safe_url(url))
        except ValueError:
            return False

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("settings")

    def add_message(
        self,
        request: HttpRequest,
        level: int,
        message_template: str = "",
        *args: object,
        **kw: object,
    ) -> None:
        # Logging in leads into the game, and this notice would turn up on some page long after.
        if message_template != "account/messages/logged_in.txt":
            super().add_message(request, level, message_template, *args, **kw)
