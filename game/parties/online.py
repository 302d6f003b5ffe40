"""Who has a page open, in this process or another. Nothing of it is stored."""

from collections.abc import Collection
from math import inf

from game.parties import limits


class Online:
    def __init__(self) -> None:
        self.players: set[int] = set()
        """As of the last `update`."""
        self._here: set[int] = set()
        self._left_at: dict[int, float] = {}
        self._elsewhere: dict[str, tuple[float, Collection[int]]] = {}
        """By process: when it last told us, and whom it had."""
        self._told: set[int] = set()
        self._told_at = -inf

    def left(self, player: int, now: float) -> None:
        self._left_at[player] = now

    def hear(self, process: str, players: Collection[int], now: float) -> None:
        if process not in self._elsewhere:
            self._told_at = -inf  # It has just started, and knows none of ours.
        self._elsewhere[process] = now, players

    def update(self, connected: Collection[int], now: float) -> set[int]:
        """Returns those who came or went."""
        left, elsewhere = self._left_at.items(), self._elsewhere.items()
        self._left_at = {it: at for it, at in left if now - at < limits.LINGER_SECONDS}
        self._elsewhere = {
            process: it for process, it in elsewhere if now - it[0] < limits.ONLINE_FORGET_SECONDS
        }
        self._here = {*connected, *self._left_at}
        before = self.players
        self.players = self._here.union(*(players for _, players in self._elsewhere.values()))
        return before ^ self.players

    def to_tell(self, now: float) -> list[int] | None:
        """This process's players, if it is time to tell the others."""
        due = self._here and now - self._told_at >= limits.ONLINE_REPEAT_SECONDS
        if self._here == self._told and not due:
            return None
        self._told, self._told_at = self._here, now
        return list(self._here)
