"""How long a party waits for its members' picks."""

from math import inf

from game.core.contract import Refusal
from game.forest.rules.run import SavedRun

NOTE_SECONDS = 30
"""The longest that readers of the first totem's note can delay the countdown."""


class TotemClock:
    def __init__(self, saved: SavedRun) -> None:
        self._saved = saved
        self.readers: set[int] = set()
        """The indices of those who have the note open."""
        self.lots_at = inf
        """When the missing picks are drawn by lot."""
        self._note_ends_at = inf

    @property
    def next_due(self) -> float:
        return self._note_ends_at if self.readers else self.lots_at

    @property
    def choosers_have_left(self) -> bool:
        """Whether picks are missing, and all of them are of players who have no seat."""
        saved = self._saved
        return bool(saved.choosing) and all(saved.builds[it].left for it in saved.choosing)

    def set_reading(self, index: int, reading: bool, now: float) -> None:
        if not reading:
            self.readers.discard(index)
        elif self._saved.level == 1 and index in self._saved.choosing and now < self._note_ends_at:
            self.readers.add(index)
        else:
            raise Refusal("no_note", "There is no note to read now, or no time left for it.")

    def update(self, now: float, present: set[int], alone: bool) -> None:
        """Start, keep or stop the countdown. It counts from when the last reader is done."""
        self.readers &= present & set(self._saved.choosing)
        if alone or not (self._saved.choosing and present):
            self.lots_at = self._note_ends_at = inf
            return
        self._note_ends_at = min(self._note_ends_at, now + NOTE_SECONDS)
        if now >= self._note_ends_at:
            self.readers.clear()
        seconds = self._saved.content.tuning.choice_seconds
        self.lots_at = inf if self.readers else min(self.lots_at, now + seconds)
