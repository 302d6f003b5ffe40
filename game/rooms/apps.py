from django.apps import AppConfig
from django.db.models.signals import post_save
from django.utils.translation import gettext_lazy as _


class RoomsConfig(AppConfig):
    name = "game.rooms"
    verbose_name = _("Rooms")

    def ready(self) -> None:
        from accounts.models import Announcement, Sanction
        from game.rooms.hub import nudge

        for model in Announcement, Sanction:
            post_save.connect(nudge, sender=model)
