from typing import NamedTuple

from django.dispatch import Signal


class Share(NamedTuple):
    """One player's part in a run that has ended."""

    player: int
    totems: int
    """Those at the end of the levels that they played."""
    left: bool
    """Whether they were out of the party at the end."""
    stayed: bool
    """As `Runner.stayed`."""


run_ended = Signal()
"""Sent once for a run, in the transaction that stores its ending.

With `run_id`, `ending`, and the `shares` of all who set out and still have an account.
"""

enemies_killed = Signal()
"""Sent in the transaction that stores the end of a level.

With `game` and `kills`: the counts by a player's id and the enemy's slug.
"""
