from django.dispatch import Signal

wager_struck = Signal()
"""Sent with `wager`, a `models.Wager`, in the transaction that puts its stakes in escrow."""
