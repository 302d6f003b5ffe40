from django.apps import AppConfig
from django.db.models.signals import post_save
from django.utils.translation import gettext_lazy as _


class RoomsConfig(AppConfig):
    name = "game.rooms"
    verbose_name = _("Rooms")

    def ready(self) -> None:
        from accounts.models import Announcement, Sanction
        from game.rooms.engine.runtime import poll_on_commit
        from game.rooms.models import PendingEffect

        for model in Announcement, PendingEffect, Sanction:
            post_save.connect(poll_on_commit, sender=model)
