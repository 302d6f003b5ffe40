"""Putting a backup in the place of all that a site holds."""

from contextlib import ExitStack
from itertools import count
from pathlib import Path
from typing import IO

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import Error as DatabaseError
from django.utils import timezone

from dungeons_site import migrating
from dungeons_site.backups import engines, private, rows, saving, schema
from dungeons_site.backups.archive import NEWER, Archive, BackupError

_BAD_VALUE = ValidationError, ValueError, TypeError, OverflowError, LookupError, RecursionError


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
    waiting = schema.rebuild(backup.header.migrations)
    with engines.bulk_loading(list(waiting)):
        for table, values in backup:
            model = waiting.pop(table.name, None)
            if not model or sorted(table.columns) != sorted(schema.columns(model)):
                raise BackupError(f"The backup's table {table.name!a} does not fit its migrations.")
            try:
                rows.write(model, table.columns, values)
            except (DatabaseError, *_BAD_VALUE) as error:
                raise BackupError(f"Cannot load the table {table.name}: {error}") from error
            engines.count_on(model, table.last_id)
        if waiting:
            raise BackupError(f"The backup lacks the table {min(waiting)}.")
    schema.catch_up()
    # Only now may Django add content types, permissions and starting content: it finds those of
    # the backup under their old ids, and adds what later releases brought.
    migrating.migrate(alone=lambda: True)
