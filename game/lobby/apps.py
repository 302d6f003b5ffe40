from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "game.lobby"

    def ready(self) -> None:
        from game.duel.signals import match_ended, matches_pruned
        from game.dungeon.signals import wager_struck
        from game.forest.signals import run_ended
        from game.lobby import rewards, totals, upkeep, wagers

        upkeep.start()
        wager_struck.connect(wagers.deal)
        match_ended.connect(wagers.settle)
        matches_pruned.connect(wagers.forget_pruned)
        match_ended.connect(rewards.pay_for_duel)
        run_ended.connect(rewards.pay_for_run)
        match_ended.connect(totals.count_duel)
        run_ended.connect(totals.count_run)
