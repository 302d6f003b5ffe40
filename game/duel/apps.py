from django.apps import AppConfig
from django.db.models.signals import post_migrate


class DuelConfig(AppConfig):
    name = "game.duel"
    verbose_name = "BattleScript"

    def ready(self) -> None:
        from game.duel import pruning
        from game.duel.content.install import install
        from game.duel.game_type import DuelType
        from game.rooms.games import chores, register

        register(DuelType())
        chores.append(pruning.prune)
        post_migrate.connect(install, sender=self)
