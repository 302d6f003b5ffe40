"""Putting a backup in the place of all that a site holds."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from itertools import count, groupby
from pathlib import Path
from typing import IO, Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.db import Error as DatabaseError
from django.db import connection, connections
from django.db.models import Field, JSONField, Model
from django.utils import timezone

from dungeons_site.backups import engines, private, saving, schema
from dungeons_site.backups.archive import NEWER, Archive, BackupError, Row, Table


def examine(file: IO[bytes]) -> Archive:
    """Refuse a file that cannot be restored. Touches nothing."""
    if not file.seekable():
        raise BackupError("A backup is read twice, so it has to be a file and not a pipe.")
    backup = Archive(file)
    if name := schema.unknown(backup.header.migrations):
        raise BackupError(f"The backup {NEWER} (it has {name}). Upgrade, and restore it then.")
    return backup


def restore(backup: Archive) -> Path | None:
    """Returns the file that keeps what the site held, if it held anything."""
    if engines.used_elsewhere():
        raise BackupError("A server or another command is using the database. Stop it first.")
    kept = _set_aside()
    try:
        _replace(backup)
    except BackupError:
        # Only this error surely comes before the commit.
        if kept:
            kept.unlink()
        raise
    return kept


def _set_aside() -> Path | None:
    stem = f"before-restore-{timezone.now():%Y%m%d-%H%M%S}"
    paths = (settings.DATA_DIR / f"{stem}{f'-{n}' if n else ''}.backup" for n in count())
    path: Path = next(path for path in paths if not path.exists())
    try:
        if not schema.applied():
            return None
        saving.save(path)
    except (BackupError, DatabaseError) as error:
        reason = str(error).partition("\n")[0].rstrip(".")
        raise BackupError(
            f"Cannot first back up what the site holds now: {reason}. "
            "Restore into an empty data folder or database instead."
        ) from error
    return path


def _replace(backup: Archive) -> None:
    with ExitStack() as stack:
        # Written first and put in place last, so that a full disk stops us before the commit.
        if key := backup.header.secret_key:
            key_file = stack.enter_context(private.replacing(settings.DATA_DIR / saving.KEY_FILE))
            key_file.write(key.encode())
            key_file.flush()
        with engines.all_or_nothing():
            try:
                _rebuild(backup)
            except DatabaseError as error:
                raise BackupError(f"The database does not accept the backup: {error}") from error


def _rebuild(backup: Archive) -> None:
    _load(backup, schema.rebuild(backup.header.migrations))
    connection.check_constraints()
    schema.catch_up()
    # Only now may Django add content types, permissions and starting content: it finds those of
    # the backup under their old ids, and adds what later releases brought.
    call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def _load(backup: Archive, models: schema.Models) -> None:
    waiting = dict(models)
    for table, rows in _tables(backup):
        model = waiting.pop(table.name, None)
        if not model or sorted(table.columns) != sorted(schema.columns(model)):
            raise BackupError(f"The backup's table {table.name!a} does not fit its migrations.")
        try:
            _insert(model, table.columns, rows)
            engines.count_on(model, table.last_id)
        except (DatabaseError, ValidationError, ValueError, TypeError, OverflowError) as error:
            raise BackupError(f"Cannot load the table {table.name}: {error}") from error
    if waiting:
        raise BackupError(f"The backup lacks the table {min(waiting)}.")


def _tables(backup: Archive) -> Iterator[tuple[Table, Iterator[Row]]]:
    table = None

    def owner(entry: Table | Row) -> Table | None:
        nonlocal table
        table = entry if isinstance(entry, Table) else table
        return table

    for key, entries in groupby(backup, owner):
        assert key, "an Archive has no row before its first table"
        yield key, (entry for entry in entries if not isinstance(entry, Table))


def _insert(model: type[Model], columns: list[str], rows: Iterable[Row]) -> None:
    """In plain SQL, since even `bulk_create` would stamp `auto_now` fields with today."""
    quote = connection.ops.quote_name
    names, places = ", ".join(map(quote, columns)), ", ".join(["%s"] * len(columns))
    fields = schema.columns(model)
    readers = [_reader(fields[column]) for column in columns]
    values: Any = ([read(it) for read, it in zip(readers, row, strict=True)] for row in rows)
    with connection.cursor() as cursor:
        table = quote(model._meta.db_table)
        cursor.executemany(f"INSERT INTO {table} ({names}) VALUES ({places})", values)


def _reader(field: "Field[Any, Any]") -> Callable[[Any], Any]:
    if isinstance(field, JSONField):
        return lambda text: text
    database = connections["default"]
    return lambda value: (
        None if value is None else field.get_db_prep_save(field.to_python(value), database)
    )
