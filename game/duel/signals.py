from django.dispatch import Signal

match_ended = Signal()
"""Sent with `outcome`, a `matches.Outcome`, in the transaction that stores the result."""

matches_pruned = Signal()
"""Sent with `matches` and `players`, both lists of ids, in the transaction that deletes them."""
