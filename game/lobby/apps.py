from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "game.lobby"

    def ready(self) -> None:
        from game.lobby import boards, clearing, deletion, pruning
        from game.rooms.games import chores

        chores.extend([clearing.chore, deletion.chore, boards.renew_milestones])
        chores.append(pruning.drop_effects)
