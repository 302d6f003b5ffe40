"""Sheets as text."""

import csv
import io
import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from game.dungeon.files import sheet_cells
from game.dungeon.files.reading import decode
from game.dungeon.files.sheet_cells import IsHeader, Row, Table, Values
from game.workshop.files import BadFile

_SEPARATORS = ",;\t|"
# Not Mac Cyrillic, which is so like Windows-1251 that short names in that would be misread.
_CODE_PAGES = ("cp1251", "cp1252", "koi8-r", "cp866", "cp850", "mac-roman")
# Excel obeys this line and hides it, so it has no row number.
_NAMED_SEPARATOR = re.compile(r'"?sep=(.)"?[,;\t ]*(?:\r\n|\r|\n)', re.IGNORECASE)
_NEEDS_QUOTES = re.compile(r'[,;\t"\r\n]')


def read(data: bytes, is_header: IsHeader, encoding: str) -> list[Table]:
    (text, encoding), separators = decode(data, encoding, _CODE_PAGES), _SEPARATORS
    if named := _NAMED_SEPARATOR.match(text):
        text, separators = text[named.end() :], named[1].strip('" \r') + separators
    # The right separator is the one that yields a header. Counting them would be misled by
    # decimal commas and titles.
    for separator in separators:
        try:
            header = sheet_cells.find_header(_rows(text, separator), is_header)
        except csv.Error:
            continue
        if header:
            return [Table("", header, list(_rows_below(header, text, separator)), encoding)]
    return []


def write(values: Values, separator: str, line_end: str) -> str:
    # Not `csv.writer`, which quotes only its own separator. LibreOffice splits at three.
    def cell(value: str | int | bool) -> str:
        text = sheet_cells.guard(str(value).upper() if isinstance(value, bool) else str(value))
        return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text

    return "".join(separator.join(map(cell, row)) + line_end for row in values)


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    lines = io.StringIO(text, newline="")
    count = 0
    for number, record in enumerate(
        csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
    ):
        sheet_cells.check_cells(count := count + (len(record) or 1))
        yield number, record


def _row(number: int, record: list[str]) -> Row:
    return Row(number, {column: cell for column, cell in enumerate(record) if cell.strip()})


def _rows(text: str, separator: str) -> Iterator[Row]:
    return (row for record in _records(text, separator) if (row := _row(*record)).cells)


def _rows_below(header: Row, text: str, separator: str) -> Iterator[Row]:
    # An open quote swallows every later row, and this one too.
    end = "\0"
    number, width = 0, 0
    try:
        for number, record in _records(f"{text}\n{end}", separator):
            if record == [end]:
                return
            if number == header.number:
                width = len(record)
            elif number > header.number and (row := _row(number, record)).cells:
                yield row._replace(overflows=max(row.cells) >= width)
    except csv.Error:
        number += 1
    raise BadFile(
        _("Row %(row)s: a quotation mark is never closed, or a cell is far too long.")
        % {"row": number}
    )
