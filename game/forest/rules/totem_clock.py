"""How long a party waits for its members' picks."""

from math import inf

NOTE_SECONDS = 30
"""The longest that readers of the first totem's note can hold the clock back."""


class TotemClock:
    def __init__(self) -> None:
        self.readers: set[int] = set()
        """The indices of those who have the note open."""
        self.lots_at = inf
        """When the missing picks are drawn by lot."""
        self.note_ends_at = inf

    @property
    def next_due(self) -> float:
        return self.note_ends_at if self.readers else self.lots_at

    def stop(self) -> None:
        self.lots_at = self.note_ends_at = inf

    def run(self, now: float, seconds: float) -> None:
        """Start it, or keep it going. The `seconds` count from when the last reader is done."""
        self.note_ends_at = min(self.note_ends_at, now + NOTE_SECONDS)
        if now >= self.note_ends_at:
            self.readers.clear()
        self.lots_at = inf if self.readers else min(self.lots_at, now + seconds)
