import logging
from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts import known_browsers, names
from accounts.links import absolute
from accounts.models import Player

log = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "too_many_login_attempts": _(
            "Too many failed login attempts. Try again in five minutes, or reset your password."
        )
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        name = names.tidy(username)
        if not shallow:
            Player.check_name(name)
        return name

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: str) -> str:
        """Whose count a failed login adds to. allauth's own key differs for each Host header."""
        name = credentials.get("username", "")
        if not (player := Player.named(name)):
            return names.key(names.tidy(name))
        # With the password's hash in it, any way of setting a new password starts a new count.
        return f"{player.pk} {player.password} {known_browsers.identify(request, player)}"

    def get_reset_password_from_key_url(self, key: str) -> str:
        return absolute(self.request, urlsplit(super().get_reset_password_from_key_url(key)).path)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, context)
        except OSError as error:
            # An error page would tell anyone that the address belongs to an account.
            log.error("a mail was not sent: %s", error)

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
