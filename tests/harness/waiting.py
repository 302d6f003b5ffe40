"""Waiting on a condition."""

import time

# Generous, because it is only ever used up by a test that fails.
PATIENCE = 30


def until(condition, what="the condition", patience=PATIENCE):
    """Poll until `condition()` is true, and return its value."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Gave up waiting for {what}.")
        time.sleep(0.02)
    return value
