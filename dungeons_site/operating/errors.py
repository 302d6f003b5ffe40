"""Telling an outage from a bug."""

import sqlite3

from django.db import InterfaceError, OperationalError


def database_is_unavailable(error: BaseException | None) -> bool:
    # SQLite has the same class for a mistake in a query as for a lock or a full disk.
    code = getattr(error and error.__cause__, "sqlite_errorcode", None)
    return isinstance(error, OperationalError | InterfaceError) and code != sqlite3.SQLITE_ERROR
