"""Taking a backup."""

import os
from collections.abc import Generator, Iterable
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from dungeons_site import environment
from dungeons_site.backups import archive, engines, private, rows, schema
from dungeons_site.backups.archive import BackupError, Header, Row, Table

KEY_FILE = "secret_key"


def check_target(path: Path) -> Path:
    """The file that `path` stands for, if a backup may take its place."""
    path = Path(os.path.realpath(path))
    folder = settings.DATA_DIR
    own = [*engines.database_files(), folder / KEY_FILE]
    is_lock = path.parent == folder and path.suffix == ".lock"
    if is_lock or any(_same(path, file) for file in own):
        raise BackupError(f"{path} is one of the site's own files. Choose another name.")
    if path.exists() and not path.is_file():
        raise BackupError(f"{path} is not a file. Name the file to write.")
    return path


def _same(one: Path, other: Path) -> bool:
    # Names are not enough where the disk ignores letter case.
    return one == other or (one.exists() and other.exists() and one.samefile(other))


def save(path: Path) -> int:
    """Returns the number of rows."""
    # Logins are signed with the key. One from the environment is the operator's to keep.
    key = None if environment.text("SECRET_KEY") else settings.SECRET_KEY
    with private.replacing(path) as file, engines.snapshot(), closing(_tables()) as tables:
        migrations = schema.applied()
        if name := schema.unknown(migrations):
            raise BackupError(f"The database {archive.NEWER} (it has {name}).")
        header = Header(archive.FORMAT, archive.VERSION, timezone.now(), migrations, key)
        return archive.write(file, header, tables)


def _tables() -> Generator[tuple[Table, Iterable[Row]]]:
    for name, model in sorted(schema.present_models().items()):
        # After a failed write, the cursor has to close before its transaction does.
        with closing(rows.read(model)) as values:
            yield Table(name, list(schema.columns(model)), engines.last_id(model)), values
