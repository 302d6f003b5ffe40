"""The time that games are handed."""

import time

from game.rooms import limits

_OFFSET = time.time() - time.monotonic()
_EARLY = 0.002
"""A timer that rings this much too soon still counts as on the grid."""


def now() -> float:
    """Unix time, so saved timers survive a restart, but immune to the clock being set."""
    return _OFFSET + time.monotonic()


def on_grid(when: float, step: float = limits.GRID_SECONDS) -> float:
    """The last time by `when` that timers share, so that one waking serves them all."""
    return (when + _EARLY) // step * step
