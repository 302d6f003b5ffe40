"""Finding the tables in a file, by what it holds and not by what it is called."""

from django.utils.translation import gettext as _

from game.dungeon.files import sheet_csv
from game.dungeon.files.sheet_cells import IsHeader, Table
from game.workshop.files import BadFile, check_size

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MARKUP = (b"<?xml", b"<html", b"<!doctype", b"<table")


def tables(data: bytes, is_header: IsHeader, encoding: str) -> list[Table]:
    check_size(data)
    if data.startswith(_ZIP):
        from game.dungeon.files import sheet_xlsx  # openpyxl would slow every start.

        return sheet_xlsx.read(data, is_header)
    if data.startswith(_OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise BadFile(_("This workbook has a password. Save it without one."))
        raise BadFile(_("This is an old Excel (.xls) file. Save it as .xlsx or CSV."))
    if data.removeprefix(b"\xef\xbb\xbf").lstrip()[:9].lower().startswith(_MARKUP):
        raise BadFile(_("This is a web page or XML (.xls, .fods). Save it as .xlsx or CSV."))
    return sheet_csv.read(data, is_header, encoding)
