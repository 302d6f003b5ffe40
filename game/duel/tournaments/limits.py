"""The numbers of tournaments. docs/tournaments.md states them."""

from datetime import timedelta

PAUSE_SECONDS = 20
"""Between rounds, so that the last to finish see their result and the standings."""
PATIENCE_SECONDS = 120
"""For a player who is in another match, and for the absent when too few are left for a round."""
LONGEST_COUNT_SECONDS = 2
"""Waits are counted every second. Of a longer gap, the rest was a server being down."""

HOST_GONE = timedelta(minutes=2)
HOST_NOTED_EVERY = timedelta(seconds=15)

AT_ONCE = 3
"""Open or running tournaments that one player is in."""
MADE_A_DAY = 10
UNSTARTED_KEPT = timedelta(days=7)
