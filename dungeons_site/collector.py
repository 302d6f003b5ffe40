"""Starting makes many objects and little garbage, and searching them took a quarter of its time."""

import atexit
import gc

_USUAL = gc.get_threshold()


def relax() -> None:
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)  # Nor need they be searched on the way out.


def settle() -> None:
    """For a process that stays: collect as usual, but never among what is here now."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(*_USUAL)
