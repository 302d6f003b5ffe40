"""Plays a study in a worker process, where Django is not set up and so must not be imported."""

import time

from game.dungeon.rules.adventure.bots.study import Study
from game.dungeon.rules.adventure.bots.trials import Outcome


def play(study: Study, seconds: float) -> list[Outcome]:
    """Raises `TimeoutError` after the trial in which the time runs out."""
    outcomes, deadline = [], time.monotonic() + seconds
    for outcome in study.run():
        outcomes.append(outcome)
        if time.monotonic() > deadline:
            raise TimeoutError
    return outcomes
