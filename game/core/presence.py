"""Who has a seat in a room, and whether they are connected. The runtime writes it for games."""

from dataclasses import dataclass
from typing import Literal

Status = Literal["expected", "connected", "dropped", "cut_off"]
"""`expected`: no socket has come since the seat was given or the room was loaded.
`dropped`: the player's socket closed. `cut_off`: the servers lost it, through no fault of theirs.
"""


@dataclass(eq=False, slots=True)
class Presence:
    slot: int
    player: int
    status: Status = "expected"
    previous: Status = "expected"
    """The status before the last update. Both are `connected` after another tab took over."""
    grace_ends_at: float | None = None
    """While the player is away: when the runtime first asks the game to free the seat."""

    @property
    def connected(self) -> bool:
        return self.status == "connected"

    def update(self, status: Status) -> None:
        self.previous, self.status, self.grace_ends_at = self.status, status, None
