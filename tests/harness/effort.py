"""How much work the database does, measured without a clock."""

from contextlib import contextmanager

import pytest
from django.db import connection


@contextmanager
def sqlite_steps():
    """Gives a list that grows by one for each step that SQLite runs. Any scan raises it."""
    if connection.vendor != "sqlite":
        pytest.skip("Only SQLite counts its steps.")
    counted = []
    connection.connection.set_progress_handler(lambda: counted.append(1), 1)
    try:
        yield counted
    finally:
        connection.connection.set_progress_handler(None, 1)
