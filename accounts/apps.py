from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class AccountsConfig(AppConfig):
    name = "accounts"
    verbose_name = _("Players")

    def ready(self) -> None:
        from allauth.core.internal import ratelimit

        # allauth refuses a request that has waited 1 s for its address's count. In a database
        # cache, that can happen to a class that logs in all at once. It has no setting for this.
        ratelimit.CACHE_LOCK_WAIT_TIMEOUT = 5
