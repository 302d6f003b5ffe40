from django.apps import AppConfig


class NimConfig(AppConfig):
    name = "game.nim"

    def ready(self) -> None:
        from game.nim.game_type import NimType
        from game.rooms.games import register

        register(NimType())
