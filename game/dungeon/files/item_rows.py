"""Reading an item sheet, before it is compared with the site's items."""

import re
from typing import NamedTuple

import msgspec
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.dungeon.files import item_cells, sheets
from game.dungeon.files.item_cells import HEADINGS, OTHER_HEADINGS, BadCell, Value, plain
from game.dungeon.files.reading import excerpt
from game.dungeon.files.sheet_cells import Row, Table
from game.workshop.files import BadFile

ROWS = 5000
_MARKDOWN = re.compile(r"\s*((```|~~~)[`~\w]*|:?-{3,}:?)\s*")
_TOTALS = {
    "total",
    "totals",
    "subtotal",
    "grandtotal",
    "sum",
    "общо",
    "всичко",
    "итого",
    "итог",
    "всего",
}


class BadRows(BadFile):
    """As text it is the first fault."""

    def __init__(self, faults: list[str]) -> None:
        self.faults = faults
        more = len(faults) - 1
        rest = ngettext("(%(count)s more fault)", "(%(count)s more faults)", more) % {"count": more}
        super().__init__(f"{faults[0]} {rest}" if more else faults[0])


class Entry(msgspec.Struct, array_like=True):
    sheet: str
    """Empty unless several sheets hold items."""
    row: int
    values: dict[str, Value]
    """Has only the columns that the sheet has."""
    faults: list[str] = []

    @property
    def place(self) -> str:
        if self.sheet:
            return _("Sheet “%(sheet)s”, row %(row)s") % {"sheet": self.sheet, "row": self.row}
        return _("Row %(row)s") % {"row": self.row}

    def fault(self, column: str, reason: object) -> str:
        words = {"place": self.place, "column": column, "reason": reason}
        return _("%(place)s, column %(column)s: %(reason)s") % words


class Sheet(NamedTuple):
    entries: list[Entry]
    ignored: list[str]
    """The headings of columns that mean nothing here."""
    encoding: str = ""


def read(data: bytes, encoding: str = "") -> Sheet:
    tables = sheets.tables(data, _is_header, encoding)
    if not tables:
        raise BadFile(
            _("No row of column names was found. It needs slug and others of: %(names)s.")
            % {"names": ", ".join(item_cells.FIELDS[1:])}
        )
    if sum(len(table.rows) for table in tables) > ROWS:
        raise BadFile(_("The file has more than %(count)s rows.") % {"count": f"{ROWS:,}"})
    entries: list[Entry] = []
    ignored: list[str] = []
    for table in tables:
        sheet = excerpt(table.sheet) if len(tables) > 1 else ""
        columns = _columns(table.header, sheet)
        entries += _entries(table, columns, sheet)
        ignored += [excerpt(it.strip()) for x, it in table.header.cells.items() if x not in columns]
    if not entries:
        raise BadFile(_("There are no items below the row of column names."))
    return Sheet(entries, list(dict.fromkeys(ignored)), tables[0].encoding)


def _is_header(row: Row) -> bool:
    named = {HEADINGS.get(it) or OTHER_HEADINGS.get(it) for it in map(plain, row.cells.values())}
    return "slug" in named and len(named - {None}) > 1


def _columns(header: Row, sheet: str) -> dict[int, str]:
    columns: dict[int, str] = {}
    # Beside `name`, a column called "Название" is someone's own.
    for headings in HEADINGS, OTHER_HEADINGS:
        taken, found = set(columns.values()), dict[str, int]()
        for x, cell in header.cells.items():
            column = headings.get(plain(cell))
            if not column or column in taken:
                continue
            if column in found:
                both = {"one": _letter(found[column]), "other": _letter(x)}
                reason = _("It is there twice, as %(one)s and %(other)s.") % both
                raise BadRows([Entry(sheet, header.number, {}).fault(column, reason)])
            columns[x], found[column] = column, x
    return columns


def _letter(x: int) -> str:
    from openpyxl.utils import get_column_letter  # Slow to import.

    return get_column_letter(x + 1) if x < 16_384 else str(x + 1)


def _is_total(row: Row, columns: dict[int, str]) -> bool:
    said = {column: plain(row.cells.get(x, "")) for x, column in columns.items()}
    label = said["slug"] or plain(row.cells[min(row.cells)])
    return label in _TOTALS and said.get("kind", "") not in item_cells.KIND_NAMES


def _entries(table: Table, columns: dict[int, str], sheet: str) -> list[Entry]:
    entries = []
    for row in table.rows:
        if row.cells == table.header.cells:
            continue  # Repeated above each group of items.
        if all(map(_MARKDOWN.fullmatch, row.cells.values())):
            continue  # A fence around the table, or the rule under its header.
        entry = Entry(sheet, row.number, {})
        if _is_total(row, columns):
            reason = _(
                "%(place)s is a row of totals. Delete it, or give it a kind if it is an item."
            )
            entry.faults.append(reason % {"place": entry.place})
        elif row.overflows:
            reason = _("No column is named here. Put quotes around a cell that has a separator.")
            entry.faults.append(entry.fault(_letter(max(row.cells)), reason))
        else:
            for x, column in columns.items():
                try:
                    entry.values[column] = item_cells.read(column, row.cells.get(x, ""))
                except BadCell as error:
                    entry.faults.append(entry.fault(column, error))
        entry.values.pop(item_cells.VERSION_COLUMN, None)
        # A column of tick boxes says FALSE in rows that are otherwise empty.
        if entry.faults or any(entry.values.values()):
            entries.append(entry)
    return entries
