from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class ForestConfig(AppConfig):
    name = "game.forest"
    verbose_name = _("The Forest")

    def ready(self) -> None:
        from game.forest import runs, signals
        from game.forest.content.install import install
        from game.forest.game_type import ForestType
        from game.forest.lobby.part import ForestPart, count_run
        from game.lobby import parts
        from game.rooms.games import chores, register

        register(ForestType())
        parts.register(ForestPart())
        signals.run_ended.connect(count_run)
        chores.append(runs.prune_unplayed)
        post_migrate.connect(install, sender=self)
