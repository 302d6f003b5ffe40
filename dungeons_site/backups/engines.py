"""What SQLite and PostgreSQL each do their own way."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.db import connection, connections, transaction
from django.db.models import Model


def database_files() -> list[Path]:
    if connection.vendor != "sqlite":
        return []
    name = Path(connection.settings_dict["NAME"]).resolve()
    return [Path(f"{name}{ending}") for ending in ("", "-wal", "-shm", "-journal")]


def used_elsewhere() -> bool:
    """Whether another process of the site is connected. The data folder's lock covers SQLite."""
    if connection.vendor == "sqlite":
        return False
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid <> pg_backend_pid()"
            # A server adds a word of its own to the name.
            " AND starts_with(application_name || ' ', current_setting('application_name') || ' ')"
        )
        return cursor.fetchone() is not None


@contextmanager
def snapshot() -> Iterator[None]:
    """Every query inside sees the same moment, and no writer has to wait."""
    database: Any = connections["default"]
    if database.vendor == "sqlite":
        database.ensure_connection()
        # The site's transactions take the write lock as they begin.
        usual, database.transaction_mode = database.transaction_mode, "DEFERRED"
        try:
            with transaction.atomic():
                yield
        finally:
            database.transaction_mode = usual
    else:
        with transaction.atomic(), database.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield


@contextmanager
def all_or_nothing() -> Iterator[None]:
    """One transaction in which tables may be dropped, made and altered."""
    # SQLite migrates with foreign keys off, and cannot turn them off inside a transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        yield
        connection.check_constraints()


def last_id(model: type[Model]) -> int | None:
    if not (field := model._meta.auto_field):
        return None
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
        else:
            cursor.execute(
                "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))",
                [connection.ops.quote_name(table), field.column],
            )
        return cursor.fetchone()[0] or None


def count_on(model: type[Model], last: int | None) -> None:
    """Have new ids start above `last`. History and the ledger still name rows that are deleted."""
    if not (field := model._meta.auto_field):
        return
    table, quote = model._meta.db_table, connection.ops.quote_name
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT max({quote(str(field.column))}) FROM {quote(table)}")
        if not (last := max(last or 0, cursor.fetchone()[0] or 0)):
            return
        if connection.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])
        else:
            cursor.execute(
                "SELECT setval(pg_get_serial_sequence(%s, %s), %s)",
                [quote(table), field.column, last],
            )
