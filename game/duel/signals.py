from django.dispatch import Signal

match_ended = Signal()
"""Sent with `outcome`, a `matches.Outcome`, in the transaction that stores the result."""
