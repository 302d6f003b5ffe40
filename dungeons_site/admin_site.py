"""The admin lists the games first, in one order on every page and in every language."""

from typing import Any

from django.conf import settings
from django.contrib import admin
from django.contrib.admin import apps
from django.http import HttpRequest


class AdminSite(admin.AdminSite):
    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        games = [name.rpartition(".")[2] for name in settings.GAMES]
        order = {
            label: at for at, label in enumerate([*games, "workshop", "accounts", "languages"])
        }
        listed = super().get_app_list(request, app_label)
        return sorted(listed, key=lambda app: order.get(app["app_label"], len(order)))

    def i18n_javascript(self, request: HttpRequest, extra_context: Any = None) -> Any:
        # It imports models, and this module is loaded before they can be.
        from game.languages.views import admin_catalog

        return admin_catalog(request)


class AdminConfig(apps.AdminConfig):
    default_site = "dungeons_site.admin_site.AdminSite"
