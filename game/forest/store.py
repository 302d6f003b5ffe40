"""Loading and saving one run's room."""

import logging
from collections import Counter
from collections.abc import Callable

from accounts.models import Player
from game.forest import models, runs, saved
from game.forest.rules.game import Forest
from game.forest.rules.run import read_saved_run
from game.rooms.engine.pacing import pacer
from game.rooms.games import Store

log = logging.getLogger(__name__)


class RunStore(Store):
    _forest: Forest

    def __init__(self, run_id: str) -> None:
        self._id = run_id
        self._has_snapshot = False

    def load(self, slots: dict[int, int], now: float) -> Forest:
        saved_run = read_saved_run(models.Run.objects.get(pk=self._id).saved)
        # A guest may have taken another name since.
        named = models.Runner.objects.filter(run=self._id, player__closed_at=None)
        for index, name in named.exclude(player=None).values_list("index", "player__username"):
            saved_run.builds[index].name = name
        self._forest = Forest(self._id, saved_run, pacer, now)
        # Deleted on loading, so a crash cannot rewind to it and a bad one fails only once.
        if snapshot := models.Snapshot.objects.filter(run=self._id).first():
            try:
                saved.restore(self._forest, bytes(snapshot.packed))
            except saved.Unreadable as error:
                log.warning("run %s goes back to its last totem. Its snapshot: %s", self._id, error)
            snapshot.delete()
        self.seat(self._forest, slots)
        return self._forest

    def load_player(self, player_id: int) -> tuple[int, str]:
        return player_id, Player.objects.get(pk=player_id).username

    def changes(self) -> Callable[[], None] | None:
        forest, had_snapshot = self._forest, self._has_snapshot
        saved_run, forest.unsaved = forest.unsaved, None
        self._has_snapshot = forest.suspended
        if not saved_run and had_snapshot == forest.suspended:
            return None
        packed = saved.snapshot(forest) if forest.suspended else None
        seconds = forest.run.seconds
        kills, forest.run.unsaved_kills = forest.run.unsaved_kills, Counter()

        def write() -> None:
            if saved_run:
                runs.save(self._id, saved_run, kills)
            if had_snapshot:
                models.Snapshot.objects.filter(run=self._id).delete()
            if packed:
                models.Snapshot.objects.create(run_id=self._id, packed=packed)
                models.Run.objects.filter(pk=self._id).update(seconds=seconds)

        return write
