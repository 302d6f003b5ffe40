from django.dispatch import Signal

wager_struck = Signal()
"""Sent with `wager`, a `models.Wager`, in the transaction that puts its stakes in escrow."""

monsters_killed = Signal()
"""Sent with `game` and `kills`, as `Unsaved.kills`, in the transaction that stores the deaths."""
