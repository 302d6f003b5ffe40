"""Noticing that this process was not running, as when the computer sleeps."""

import asyncio
import logging
from collections.abc import Callable
from math import inf

from game.rooms import clock, limits

log = logging.getLogger(__name__)


class StallDetector:
    def __init__(self, on_stall: Callable[[float], None]) -> None:
        """`on_stall` gets the last time at which the process was seen to run."""
        self._on_stall = on_stall
        self._ran_at = inf

    async def run(self) -> None:
        while True:
            self.check()
            await asyncio.sleep(limits.STALL_CHECK_SECONDS)

    def check(self) -> float:
        """Returns the time. Rooms call it too, since after a stall they may wake before `run`."""
        now = clock.now()
        if (gap := now - self._ran_at) > limits.STALL_SECONDS:
            log.warning("this process did not run for %.0f s, so its rooms are reloaded", gap)
            self._on_stall(self._ran_at)
        self._ran_at = now
        return now
