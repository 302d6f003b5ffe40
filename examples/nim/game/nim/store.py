"""Loading and saving one heap's room."""

from collections.abc import Callable

from django.db.models import F

from accounts.models import Player
from game.nim import models, rules, saved
from game.rooms.games import Store


class HeapStore(Store):
    def __init__(self, room_id: str) -> None:
        self._id = room_id

    def load(self, slots: dict[int, int], now: float) -> rules.Nim:
        self._saved = saved.position(models.Heap.objects.get(pk=self._id).snapshot)
        self._nim = rules.Nim(self._id, self._saved)
        self.seat(self._nim, slots)
        return self._nim

    def load_player(self, player_id: int) -> rules.Player:
        return rules.Player(player_id, Player.objects.get(pk=player_id).username)

    def changes(self) -> Callable[[], None] | None:
        results, self._nim.results = self._nim.results, []
        if self._nim.position == self._saved and not results:
            return None
        self._saved = self._nim.position
        snapshot = saved.snapshot(self._saved)

        def write() -> None:
            models.Heap.objects.filter(pk=self._id).update(snapshot=snapshot)
            for winner, loser in results:
                models.Win.objects.create(winner_id=winner, loser_id=loser)
                models.Score.objects.get_or_create(player_id=winner)
                models.Score.objects.filter(pk=winner).update(wins=F("wins") + 1)

        return write
