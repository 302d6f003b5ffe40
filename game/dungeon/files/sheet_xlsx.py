"""Sheets as Excel's workbooks."""

import datetime
import re
import warnings
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from django.utils.translation import gettext as _
from openpyxl import Workbook
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles import Font
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from game.dungeon.files import sheet_cells
from game.dungeon.files.reading import UNPACKED_BYTES
from game.dungeon.files.sheet_cells import IsHeader, Row, Table, Unreadable, Values
from game.workshop.files import BadFile

_CELL = re.compile(rb"<(?:\w{1,20}:)?(?:c|si)[ />]")
_TAGS_A_CELL = 8


def read(data: bytes, is_header: IsHeader) -> list[Table]:
    """The table of each sheet that has one. Hidden sheets are not read."""
    try:
        # Its warnings are of features that it would drop on saving.
        with warnings.catch_warnings(action="ignore"):
            _check_package(ZipFile(BytesIO(data)))
            return [
                Table(name, header, list(rows))
                for name, rows in _sheets(data)
                if (header := sheet_cells.find_header(rows, is_header))
            ]
    except BadFile:
        raise
    except Exception as error:  # openpyxl and zipfile raise errors of many types.
        raise BadFile(_("This workbook is damaged. Save it again as .xlsx or CSV.")) from error


def write(values: Values, title: str) -> bytes:
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "A2"
    for y, row in enumerate(values, 1):
        for x, value in enumerate(row, 1):
            cell = sheet.cell(y, x)
            cell.value = _as_text(value) if isinstance(value, str) else value
            if isinstance(value, str):
                # The quote keeps it text even after someone edits the cell.
                cell.data_type, cell.quotePrefix = "s", sheet_cells.guard(value) != value
            if y == 1:
                cell.font = Font(bold=True)
    for x, column in enumerate(zip(*values, strict=True), 1):
        sheet.column_dimensions[get_column_letter(x)].width = max(map(len, map(str, column))) + 3
    book.save(file := BytesIO())
    return file.getvalue()


def _as_text(text: str) -> str:
    # A typed cell needs no guard, unless reading would take one of its own apostrophes for one.
    return text if sheet_cells.unguard(text) == text else sheet_cells.guard(text)


def _check_package(package: ZipFile) -> None:
    """Name what is not XLSX, and measure what is, before any XML is parsed."""
    parts, names = package.infolist(), package.namelist()
    if "content.xml" in names and "mimetype" in names:
        raise BadFile(_("This is an OpenDocument (.ods) file. Save it as .xlsx or CSV."))
    if "xl/workbook.bin" in names:
        raise BadFile(_("This is a binary workbook (.xlsb). Save it as .xlsx or CSV."))
    if "[Content_Types].xml" not in names or not any(it.startswith("xl/") for it in names):
        raise BadFile(_("This file is not a spreadsheet. Save the items as .xlsx or CSV."))
    if sum(part.file_size for part in parts) > UNPACKED_BYTES:
        raise BadFile(
            _("Unpacked, the workbook is larger than %(size)s MB.") % {"size": UNPACKED_BYTES >> 20}
        )
    cells = tags = 0
    for part in parts:
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ValueError("Only these are unpacked in bounded steps.")
        with package.open(part) as file:
            # A read with no size would unpack it all before it saw that the stated size is false.
            content = file.read(part.file_size + 1)
        tags += content.count(b"<")
        cells += len(_CELL.findall(content))
    sheet_cells.check_cells(max(cells, tags // _TAGS_A_CELL))


def _sheets(data: bytes) -> Iterator[tuple[str, Iterator[Row]]]:
    # `load_workbook` would fill the gaps between cells, however wide, read charts and their
    # pictures, and give a formula that was never calculated as a blank.
    reader: Any = ExcelReader(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    apply_stylesheet(reader.archive, reader.wb)
    sheets = {
        link.target: sheet.name
        for sheet, link in reader.parser.find_sheets()
        if link.Type.endswith("/worksheet") and sheet.state in (None, "visible")
    }
    for part, name in sheets.items():
        with reader.archive.open(part) as file:
            parser = _Parser(
                file, reader.shared_strings, data_only=True, date_formats=reader.wb._date_formats
            )
            yield name, parser.rows()


class _Parser(WorkSheetParser):
    def rows(self) -> Iterator[Row]:
        for number, cells in self.parse():
            texts = {cell["column"] - 1: text for cell in cells if (text := _text(cell)).strip()}
            if texts:
                yield Row(number, texts)

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell = super().parse_cell(element)
        cell["formula"] = element.find(FORMULA_TAG) is not None
        return cell


def _text(cell: dict[str, Any]) -> str:
    """As the cell would be in CSV."""
    match cell["value"]:
        case value if cell["data_type"] == "e":
            return Unreadable(
                _("The cell shows the error %(error)s.") % {"error": f"{value!s:.12}"}
            )
        case None if cell["formula"] and cell["data_type"] != "str":
            return Unreadable(
                _("The formula was never calculated. Open the file in a spreadsheet, and save it.")
            )
        case None:
            return ""
        case datetime.date() | datetime.time() | datetime.timedelta():
            return Unreadable(
                _("The spreadsheet took this for a date. Format the cell as text, and retype it.")
            )
        case bool(value):
            return str(value).upper()
        case float(value):
            return f"{value:.15g}"  # As Excel rounds, so that 1.1 * 50 is 55.
        case value:
            return str(value)
