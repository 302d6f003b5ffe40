"""Timers without a clock."""

from collections.abc import Hashable
from math import inf
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)


class Agenda(Generic[K]):
    """What is due when. A key has one time, and of equal times the one set first comes first."""

    def __init__(self) -> None:
        self._times: dict[K, float] = {}
        self.next_due = inf

    def __contains__(self, key: K) -> bool:
        return key in self._times

    def set(self, key: K, when: float) -> None:
        self.cancel(key)
        self._times[key] = when
        self.next_due = min(self.next_due, when)

    def cancel(self, key: K) -> None:
        if self._times.pop(key, None) == self.next_due:
            self.next_due = min(self._times.values(), default=inf)

    def pop(self) -> tuple[K, float]:
        """Take the earliest entry off."""
        key = min(self._times, key=self._times.__getitem__)
        when = self._times[key]
        self.cancel(key)
        return key, when
