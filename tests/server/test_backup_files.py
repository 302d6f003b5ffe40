"""What `backup` and `restore` refuse."""

import gzip
import io
import json

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command
from hypothesis import given
from hypothesis import settings as examples
from hypothesis import strategies as st

from dungeons_site.backups import archive
from dungeons_site.backups.archive import Archive, BackupError
from tests.server.deploy.test_backups import FIRST

WHOLE = FIRST.read_bytes()
HEADER, *LINES = gzip.decompress(WHOLE).splitlines(keepends=True)


def with_header(**changes):
    return gzip.compress(
        b"".join([json.dumps(json.loads(HEADER) | changes).encode(), b"\n", *LINES])
    )


def contents(backup):
    return backup.header, [(table, list(rows)) for table, rows in backup]


REFUSED = {
    "empty": (b"", "not a backup"),
    "a database": (b"SQLite format 3\0" + bytes(4096), "not a backup"),
    "another archive": (gzip.compress(b"-- a dump\n"), "not a backup"),
    "another format": (with_header(format="other"), "not a backup"),
    "cut short": (WHOLE[: len(WHOLE) // 2], "damaged"),
    "no checksum": (WHOLE[:-8], "damaged"),
    "a line lost": (gzip.compress(b"".join([HEADER, *LINES[:-2], LINES[-1]])), "damaged"),
    "no end": (gzip.compress(b"".join([HEADER, *LINES[:-1]])), "damaged"),
    "a row of no table": (gzip.compress(b"".join([HEADER, b"[1]\n", *LINES])), "damaged"),
    "newer format": (with_header(version=archive.VERSION + 1), "newer release"),
    "newer tables": (with_header(migrations=[["dungeon", "9999_dragons"]]), "9999_dragons"),
}


@pytest.mark.parametrize(("data", "reason"), REFUSED.values(), ids=REFUSED)
def test_a_bad_file_is_refused_before_the_database_is_touched(data, reason, tmp_path):
    # Without the `db` fixture, any query would fail this test.
    (file := tmp_path / "bad").write_bytes(data)
    with pytest.raises(CommandError, match=f"^Nothing was restored.*{reason}.*$"):
        call_command("restore", file)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match="nowhere: No such file"):
        call_command("restore", tmp_path / "nowhere")


@examples(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.integers(0, len(WHOLE) - 1), st.integers(0, 7))
def test_a_flipped_bit_is_refused_or_changes_no_row(place, bit):
    data = bytearray(WHOLE)
    data[place] ^= 1 << bit
    try:
        read = Archive(io.BytesIO(data))
    except BackupError:
        return
    assert contents(read) == contents(Archive(io.BytesIO(WHOLE)))


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("secret_key", "site's own files"),
        ("serve.lock", "site's own files"),
        ("DATABASE", "site's own files"),
        (".", "not a file"),
        ("no/such/folder", "No such file"),
    ],
)
def test_backup_refuses_a_place_that_will_not_do(db, name, reason):
    name = name.replace("DATABASE", settings.DATABASES["default"]["NAME"])
    with pytest.raises(CommandError, match=reason):
        call_command("backup", settings.DATA_DIR / name)
