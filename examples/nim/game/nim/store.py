"""Loading and saving one heap's room."""

from collections.abc import Callable

from accounts.models import Player
from game.nim import models, saved
from game.nim.rules import Nim
from game.rooms.games import Store


class HeapStore(Store):
    def __init__(self, room_id: str) -> None:
        self._id = room_id

    def load(self, slots: dict[int, int], now: float) -> Nim:
        self._saved = saved.position(models.Heap.objects.get(pk=self._id).snapshot)
        self._nim = Nim(self._id, self._saved)
        self.seat(self._nim, slots)
        return self._nim

    def load_player(self, player_id: int) -> str:
        return Player.objects.get(pk=player_id).username

    def changes(self) -> Callable[[], None] | None:
        if self._nim.position == self._saved:
            return None
        self._saved = self._nim.position
        snapshot = saved.snapshot(self._saved)

        def write() -> None:
            models.Heap.objects.filter(pk=self._id).update(snapshot=snapshot)

        return write
