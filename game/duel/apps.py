from django.apps import AppConfig
from django.db.models.signals import post_migrate


class DuelConfig(AppConfig):
    name = "game.duel"
    verbose_name = "BattleScript"

    def ready(self) -> None:
        from game.duel import earning, pruning, signals
        from game.duel.content.install import install
        from game.duel.game_type import DuelType
        from game.duel.lobby.part import DuelPart, count_duel
        from game.duel.tournaments import rounds
        from game.lobby import parts
        from game.rooms.games import chores, duties, register

        register(DuelType())
        parts.register(DuelPart())
        signals.match_ended.connect(count_duel)
        signals.match_ended.connect(earning.for_duel)
        chores.extend([pruning.prune, pruning.drop_snapshots])
        signals.match_ended.connect(rounds.record)
        chores.append(rounds.prune)
        duties.append(rounds.due)
        post_migrate.connect(install, sender=self)
