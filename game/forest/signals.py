from django.dispatch import Signal

run_ended = Signal()
"""Sent once for a run, in the transaction that stores its ending.

With `run_id`, `ending`, `totems` (how many were reached), `players` (the ids of all who set out)
and `stayed` (of those who had a seat at the end).
"""
