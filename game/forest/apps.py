from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class ForestConfig(AppConfig):
    name = "game.forest"
    verbose_name = _("The Forest")

    def ready(self) -> None:
        from game.forest import runs
        from game.forest.content.install import install
        from game.forest.game_type import ForestType
        from game.rooms.games import chores, register

        register(ForestType())
        chores.append(runs.prune_unplayed)
        post_migrate.connect(install, sender=self)
