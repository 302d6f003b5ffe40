"""The time that games are handed."""

import time

_OFFSET = time.time() - time.monotonic()


def now() -> float:
    """Unix time, so saved timers survive a restart, but immune to the clock being set."""
    return _OFFSET + time.monotonic()
