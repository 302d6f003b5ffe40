"""What SQLite and PostgreSQL each do their own way."""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from django.db import connection, connections, transaction
from django.db.models import Model

# Each index and foreign key that can wait until the rows are in: its table, SQL to drop it, and
# SQL to make it.
_DEFERRABLE = {
    "sqlite": """
        SELECT tbl_name, printf('DROP INDEX "%w"', name), sql
        FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL""",
    "postgresql": """
        SELECT indrelid::regclass::text, 'DROP INDEX ' || indexrelid::regclass,
            pg_get_indexdef(indexrelid)
        FROM pg_index WHERE indexrelid NOT IN (SELECT conindid FROM pg_constraint)
        UNION ALL
        SELECT conrelid::regclass::text,
            format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname),
            format('ALTER TABLE %s ADD CONSTRAINT %I ', conrelid::regclass, conname)
                || pg_get_constraintdef(oid)
        FROM pg_constraint WHERE contype = 'f'""",
}


def database_files() -> list[Path]:
    names = [Path(it.settings_dict["NAME"]) for it in connections.all() if it.vendor == "sqlite"]
    endings = "", "-wal", "-shm", "-journal"
    return [Path(f"{name.resolve()}{ending}") for name in names for ending in endings]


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
    if connection.vendor == "sqlite":
        connection.cursor().execute("BEGIN")  # Not `atomic`, which would take the write lock.
        try:
            yield
        finally:
            _end_with_checkpoint(Path(connection.settings_dict["NAME"]))
    else:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield


def _end_with_checkpoint(path: Path) -> None:
    """Move what was written during a long read into SQLite's main file, beside the writers.

    Otherwise the server's next commit would copy and sync all of it, while its players wait.
    """
    # The file closes last, since closing it drops all of this process's locks on it.
    with path.open("r+b") as file, closing(sqlite3.connect(path)) as reader:
        with closing(connection), connection.wrap_database_errors:
            # Only a checkpoint that reaches the log's end syncs. A reader keeps the server's short.
            reader.executescript("BEGIN; SELECT count(*) FROM sqlite_master")
            connection.connection.executescript("PRAGMA wal_checkpoint(PASSIVE)")  # Commits first.
        os.fsync(file.fileno())


@contextmanager
def all_or_nothing() -> Iterator[None]:
    """One transaction in which tables may be dropped, made and altered."""
    # SQLite migrates with foreign keys off, and cannot turn them off inside a transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        yield


@contextmanager
def bulk_loading(tables: list[str]) -> Iterator[None]:
    """Build indexes and check foreign keys once, at the end. Use it in `all_or_nothing`."""
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("PRAGMA cache_size = -32000")  # In KiB.
        cursor.execute(_DEFERRABLE[connection.vendor])
        steps = [(drop, make) for table, drop, make in cursor.fetchall() if table in tables]
        for drop, _ in steps:
            cursor.execute(drop)
        yield
        for _, make in steps:
            cursor.execute(make)
    connection.check_constraints()


def insert(table: str, columns: list[str], rows: Iterable[Sequence[Any]]) -> None:
    """Through the driver, since Django's `executemany` keeps every row in memory."""
    quote = connection.ops.quote_name
    target = f"{quote(table)} ({', '.join(map(quote, columns))})"
    with connection.wrap_database_errors, connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            places = ", ".join("?" * len(columns))
            connection.connection.executemany(f"INSERT INTO {target} VALUES ({places})", rows)
        else:
            with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)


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
