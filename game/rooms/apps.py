from django.apps import AppConfig
from django.db.models.signals import post_save
from django.utils.translation import gettext_lazy as _


class RoomsConfig(AppConfig):
    name = "game.rooms"
    verbose_name = _("Rooms")

    def ready(self) -> None:
        from accounts.models import Announcement, Sanction
        from game.rooms.hub import nudge
        from game.rooms.models import Letter

        for model in Announcement, Letter, Sanction:
            post_save.connect(nudge, sender=model)
