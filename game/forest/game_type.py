"""The Forest, as registered with the room runtime."""

from game.forest import models, runs
from game.forest.rules.commands import COMMANDS
from game.forest.rules.game import too_late
from game.forest.rules.names import PARTY
from game.forest.store import RunStore
from game.rooms.engine.quota import quota
from game.rooms.games import GameType


class ForestType(GameType):
    name = runs.GAME
    slots = PARTY
    commands = COMMANDS
    ticks = True

    def store(self, room_id: str) -> RunStore:
        return RunStore(room_id)

    def pick_room(self, player_id: int) -> str:
        if saved := runs.saved_solo(player_id):
            return saved.room_id
        quota.take(player_id)
        return runs.open_run(player_id)

    def is_spent(self, room_id: str) -> bool:
        return models.Run.objects.filter(pk=room_id, phase="ended").exists()

    def check_entry(self, room_id: str, player_id: int, watch: bool) -> None:
        run = models.Run.objects.defer("saved").get(pk=room_id)
        if not (watch or run.phase == "gathering" or run.runners.filter(player=player_id).exists()):
            raise too_late()
