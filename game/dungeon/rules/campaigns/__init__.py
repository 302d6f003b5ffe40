"""Campaigns: what one is, what its triggers mean, and the proof that it can be finished."""
