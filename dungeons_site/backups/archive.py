"""The file: lines of JSON in gzip, whose checksum finds damage. See docs/backups.md."""

import gzip
import io
import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from functools import partial
from itertools import groupby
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
    encode, count = msgspec.json.Encoder().encode, 0
    with io.BufferedWriter(gzip.GzipFile("", "wb", 3, file), 256 * 1024) as lines:
        lines.write(encode(header) + b"\n")
        for table, rows in tables:
            lines.write(encode(table) + b"\n")
            for row in rows:
                lines.write(encode(row) + b"\n")
                count += 1
        lines.write(encode(End(count)) + b"\n")
    return count


class Archive:
    """A backup that has been read to its end once, and found whole."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self.header = self._read_header()
        self.rows, last = 0, None
        try:
            for mark, lines in self._sections():
                self.rows, last = self.rows + sum(1 for _ in lines), mark
        except (gzip.BadGzipFile, EOFError, zlib.error, ValueError) as error:
            raise BackupError(_DAMAGED) from error
        if last != End(self.rows):
            raise BackupError(_DAMAGED)

    def __iter__(self) -> Iterator[tuple[Table, Iterator[Row]]]:
        """Each table with its rows, which have to be read before the next table."""
        decode = json.JSONDecoder().raw_decode  # Not msgspec, which refuses `Infinity`.
        for mark, lines in self._sections():
            if isinstance(mark, Table):
                yield mark, (decode(line.decode())[0] for line in lines)

    def _sections(self) -> Iterator[tuple[Table | End, Iterator[bytes]]]:
        mark = b""

        def heading(line: bytes) -> bytes:
            nonlocal mark
            mark = mark if line.startswith(b"[") else line
            return mark

        with self._open() as file:
            file.readline(_HEADER_BYTES)
            for _, lines in groupby(iter(partial(file.readline, _LINE_BYTES), b""), heading):
                yield msgspec.json.decode(next(lines), type=Table | End), lines  # noqa: B031

    def _open(self) -> IO[bytes]:
        self._file.seek(0)
        return io.BufferedReader(gzip.GzipFile(fileobj=self._file, mode="rb"), 256 * 1024)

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
