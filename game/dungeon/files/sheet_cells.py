"""Rows and tables, from any kind of file, and the guard against formula injection."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from django.utils.translation import gettext as _

from game.workshop.files import BadFile

CELLS = 200_000
ROWS_TO_HEADER = 100
"""How many rows with text in them are searched for the header."""

# A spreadsheet that expects another separator starts a new cell in the middle of ours.
_CELL_START = r"(?:^|(?<=[;\t\r\n]))"
_FORMULA = r"""(?=['" ]*[=+\-@＝＋－＠])"""
_UNGUARDED = re.compile(_CELL_START + _FORMULA)
_GUARDED = re.compile(f"{_CELL_START}'{_FORMULA}")


class Unreadable(str):
    """Stands for a cell that has no value to give. The text says why."""


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it."""
    cells: dict[int, str]
    """By column, from 0. Blank ones are left out."""
    overflows: bool = False
    """Whether it runs past the header's last separator, so that its cells may have shifted."""


class Table(NamedTuple):
    sheet: str
    """Empty for CSV."""
    header: Row
    rows: list[Row]
    encoding: str = ""
    """Empty for a workbook."""


IsHeader = Callable[[Row], bool]
Values = Sequence[Sequence[str | int | bool]]


def find_header(rows: Iterator[Row], is_header: IsHeader) -> Row | None:
    """Leaves `rows` at the one after it."""
    return next(filter(is_header, islice(rows, ROWS_TO_HEADER)), None)


def check_cells(count: int) -> None:
    if count > CELLS:
        raise BadFile(
            _("The file has more than %(count)s cells. Copy just the items to a new file.")
            % {"count": f"{CELLS:,}"}
        )


def guard(text: str) -> str:
    """Put an apostrophe wherever a spreadsheet might start a formula."""
    return _UNGUARDED.sub("'", text)


def unguard(text: str) -> str:
    """Undo `guard`. Any other apostrophe, as in 'Tis, is part of the text."""
    return _GUARDED.sub("", text)
