"""Playing many seeded games, for a simulation."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator
from typing import TypeVar

Result = TypeVar("Result")


def in_order(play: Callable[[int], Result], games: int, jobs: int, batch: int) -> Iterator[Result]:
    """The same games in the same order, however many processes play them, a batch at a time."""
    if jobs == 1:
        yield from map(play, range(games))
        return
    # Not forks, which would share the database's connection. Ctrl+C is for this process.
    deaf = signal.SIGINT, signal.SIG_IGN
    with multiprocessing.get_context("spawn").Pool(jobs, signal.signal, deaf) as pool:
        yield from pool.imap(play, range(games), batch)
