"""The Forest, as registered with the room runtime."""

from collections.abc import Callable
from functools import partial

import msgspec

from accounts.models import Player
from game.core.contract import Refusal
from game.forest import models, runs
from game.forest.rules.commands import COMMANDS
from game.forest.rules.game import Forest
from game.forest.rules.names import PARTY
from game.forest.rules.run import Tale
from game.rooms.games import GameType, Store
from game.rooms.pacing import pacer


class RunStore(Store):
    _forest: Forest

    def __init__(self, run_id: str) -> None:
        self._id = run_id

    def load(self, slots: dict[int, int], now: float) -> Forest:
        tale = msgspec.convert(models.Run.objects.get(pk=self._id).tale, Tale)
        self._forest = Forest(self._id, tale, pacer, now)
        for slot, player_id in sorted(slots.items()):
            self._forest.join(slot, self.load_player(player_id))
        return self._forest

    def load_player(self, player_id: int) -> tuple[int, str]:
        return player_id, Player.objects.get(pk=player_id).username

    def changes(self) -> Callable[[], None] | None:
        tale, self._forest.unsaved = self._forest.unsaved, None
        return partial(runs.save, self._id, tale) if tale else None


class ForestType(GameType):
    name = runs.GAME
    slots = PARTY
    commands = COMMANDS
    ticks = True

    def store(self, room_id: str) -> RunStore:
        return RunStore(room_id)

    def pick_room(self, player_id: int) -> str:
        saved = runs.saved_solo(player_id)
        return saved.pk if saved else runs.open_run(player_id)

    def is_spent(self, room_id: str) -> bool:
        return models.Run.objects.filter(pk=room_id, phase="ended").exists()

    def check_entry(self, room_id: str, player_id: int, watch: bool) -> None:
        run = models.Run.objects.defer("tale").get(pk=room_id)
        if not (watch or run.phase == "gathering" or run.runners.filter(player=player_id).exists()):
            raise Refusal("run_started", "Nobody new joins a run that has started.")
