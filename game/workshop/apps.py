from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class WorkshopConfig(AppConfig):
    name = "game.workshop"
    verbose_name = _("All games")

    def ready(self) -> None:
        from game.workshop.game_masters import install

        post_migrate.connect(install, sender=self)
