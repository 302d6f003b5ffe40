from django.apps import AppConfig


class CrossgameConfig(AppConfig):
    name = "game.crossgame"

    def ready(self) -> None:
        from game.crossgame import bestiary, rewards, wagers
        from game.crossgame.lobby import CrossgamePart
        from game.duel import earning, quarry
        from game.duel.signals import match_ended, matches_pruned
        from game.dungeon.signals import monsters_killed, wager_struck
        from game.forest.signals import enemies_killed, run_ended
        from game.lobby import parts

        parts.register(CrossgamePart())
        quarry.sources.append(bestiary.sightings)
        wager_struck.connect(wagers.deal)
        match_ended.connect(wagers.settle)
        matches_pruned.connect(wagers.forget_pruned)
        match_ended.connect(rewards.pay_for_duel)
        run_ended.connect(rewards.pay_for_run)
        monsters_killed.connect(earning.for_kills)
        enemies_killed.connect(earning.for_kills)
