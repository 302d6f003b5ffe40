"""The file: lines of JSON in gzip, whose checksum finds damage. See docs/backups.md."""

import base64
import gzip
import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import IO, Any

import msgspec

FORMAT = "dungeons-online-backup"
VERSION = 1
"""Raise it when the layout changes, and go on reading every earlier one."""

# Far above any real line. They keep a foreign file from filling the memory.
_HEADER_BYTES = 1024 * 1024
_LINE_BYTES = 128 * 1024 * 1024
_DAMAGED = "The backup is damaged or incomplete."
NEWER = "comes from a newer release of Dungeons Online"

Row = Sequence[Any]


class BackupError(Exception):
    """Its text is one message for the operator."""


class Stamp(msgspec.Struct):
    """The part of the header that no version may change."""

    format: str
    version: int


class Header(Stamp):
    made_at: datetime
    migrations: list[tuple[str, str]]
    secret_key: str | None


class Table(msgspec.Struct, tag="table"):
    """Its rows are the arrays that follow it."""

    name: str
    columns: list[str]
    last_id: int | None
    """The highest ever handed out, which may be that of a deleted row."""


class End(msgspec.Struct, tag="end"):
    rows: int


def write(file: IO[bytes], header: Header, tables: Iterable[tuple[Table, Iterable[Row]]]) -> int:
    """Returns the number of rows."""
    # Not msgspec, which would turn an infinite float into null.
    encode = json.JSONEncoder(separators=(",", ":"), default=_as_text).encode
    count = 0
    with gzip.open(file, "wt", compresslevel=4, encoding="utf-8", newline="\n") as lines:
        print(encode(msgspec.to_builtins(header)), file=lines)
        for table, rows in tables:
            print(encode(msgspec.to_builtins(table)), file=lines)
            for row in rows:
                lines.write(encode(row) + "\n")
                count += 1
        print(encode(msgspec.to_builtins(End(count))), file=lines)
    return count


def _as_text(value: object) -> str:
    """In the forms that a field's `to_python` reads."""
    return base64.b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


class Archive:
    """A backup that has been read to its end once, and found whole."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self.header = self._read_header()
        self.rows = sum(not isinstance(entry, Table) for entry in self)

    def __iter__(self) -> Iterator[Table | Row]:
        """Each table, followed by its rows."""
        try:
            with self._open() as lines:
                lines.readline(_HEADER_BYTES)
                yield from _entries(lines)
        except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError) as error:
            raise BackupError(_DAMAGED) from error

    def _open(self) -> gzip.GzipFile:
        self._file.seek(0)
        return gzip.GzipFile(fileobj=self._file, mode="rb")

    def _read_header(self) -> Header:
        try:
            with self._open() as lines:
                line = lines.readline(_HEADER_BYTES)
            stamp = msgspec.json.decode(line, type=Stamp)
        except (EOFError, zlib.error) as error:
            raise BackupError(_DAMAGED) from error
        except (gzip.BadGzipFile, ValueError, RecursionError):
            stamp = None
        if not stamp or stamp.format != FORMAT:
            raise BackupError("This file is not a backup of Dungeons Online.")
        if stamp.version > VERSION:
            raise BackupError(f"The backup {NEWER}. Upgrade, and restore it then.")
        try:
            return msgspec.json.decode(line, type=Header)
        except ValueError as error:
            raise BackupError(_DAMAGED) from error


def _entries(lines: gzip.GzipFile) -> Iterator[Table | Row]:
    width, count = None, 0
    while line := lines.readline(_LINE_BYTES):
        if line.startswith(b"["):
            if len(row := json.loads(line.decode())) != width:
                break
            count += 1
            yield row
        elif isinstance(mark := msgspec.json.decode(line, type=Table | End), Table):
            width = len(mark.columns)
            yield mark
        # Only reading past the end makes gzip compare its checksum.
        elif mark.rows == count and not lines.read(1):
            return
        else:
            break
    raise BackupError(_DAMAGED)
