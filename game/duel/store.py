"""Loading and saving the duel's two kinds of room."""

import secrets
from collections.abc import Callable

from game.core.contract import Json
from game.core.dice import Dice
from game.duel import loading, matches, models, saved
from game.duel.rules.game import Duel
from game.duel.rules.hall import Hall, HallPlayer
from game.duel.rules.pairing import HALL, MatchStarter, Pairing, Wish
from game.rooms.games import Store
from game.rooms.models import Seat


def _take_pairings(starter: MatchStarter) -> list[Pairing]:
    pairings, starter.unsaved = starter.unsaved, []
    return pairings


class HallStore(Store):
    _hall: Hall

    def load(self, slots: dict[int, int], now: float) -> Hall:
        self._hall = Hall(Dice(secrets.token_hex(16)), now)
        self.seat(self._hall, slots)
        return self._hall

    def load_player(self, player_id: int) -> HallPlayer:
        seat = Seat.objects.filter(room=HALL, player=player_id)
        name, destination = seat.values_list("player__username", "destination").get()
        ratings = {kind: skill.rating for kind, skill in loading.skills(player_id).items()}
        return HallPlayer(name, ratings, Wish.from_destination(destination))

    def changes(self) -> Callable[[], None] | None:
        pairings = _take_pairings(self._hall.starter)
        destinations, self._hall.unsaved_destinations = self._hall.unsaved_destinations, {}

        def write() -> None:
            for player_id, destination in destinations.items():
                Seat.objects.filter(room=HALL, player=player_id).update(destination=destination)
            for pairing in pairings:
                matches.start(pairing)

        return write if pairings or destinations else None


class MatchStore(Store):
    _duel: Duel
    _saved: Json

    def __init__(self, match_id: str) -> None:
        self._id = match_id

    def load(self, slots: dict[int, int], now: float) -> Duel:
        stored = models.Match.objects.values_list("snapshot", flat=True).get(pk=self._id)
        assert stored is not None  # Once it is pruned, `check_entry` lets nobody in.
        self._duel = Duel(saved.restore(self._id, stored), Dice(secrets.token_hex(16)), now)
        self._saved = saved.snapshot(self._duel.record)
        return self._duel

    def load_player(self, player_id: int) -> None:
        return None

    def changes(self) -> Callable[[], None] | None:
        duel = self._duel
        steps, duel.live.unsaved_steps = duel.live.unsaved_steps, []
        pairings, snapshot = _take_pairings(duel.starter), saved.snapshot(duel.record)
        changed, self._saved = snapshot != self._saved, snapshot

        def write() -> None:
            if changed or steps:
                matches.save(self._id, snapshot, steps)
            for pairing in pairings:
                matches.start(pairing)

        return write if changed or steps or pairings else None
