"""How fast one player may open rooms. Each room is rows that outlive it."""

import threading
from math import ceil

from game.core.contract import Refusal
from game.rooms import clock, limits


class Quota:
    """Counted by each process, for all games together. Views and rooms may share it."""

    def __init__(self) -> None:
        self._full_at: dict[int, float] = {}
        """By player: when the whole burst is available again."""
        self._lock = threading.Lock()

    def check(self, player: int) -> None:
        """Raise `Refusal` if the player may not open a room now."""
        credit = (limits.ROOM_BURST - 1) * limits.ROOM_SECONDS
        if (wait := ceil(self._full_at.get(player, 0) - credit - clock.now())) > 0:
            message = f"Too many games were started. Try again in {wait} s."
            raise Refusal("too_many_rooms", message, seconds=wait)

    def spend(self, player: int) -> None:
        now = clock.now()
        with self._lock:
            owing = {key: when for key, when in self._full_at.items() if when > now}
            self._full_at = owing | {player: owing.get(player, now) + limits.ROOM_SECONDS}

    def take(self, player: int) -> None:
        self.check(player)
        self.spend(player)


quota = Quota()
