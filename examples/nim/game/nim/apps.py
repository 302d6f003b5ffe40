from django.apps import AppConfig


class NimConfig(AppConfig):
    name = "game.nim"

    def ready(self) -> None:
        from game.lobby import parts
        from game.nim.game_type import NimType
        from game.nim.lobby import NimPart
        from game.rooms.games import register

        register(NimType())
        parts.register(NimPart())
