"""Item sheets as spreadsheets save them. Those in sheets/ were saved by LibreOffice."""

import csv
import datetime
import io
import re
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.dungeon.files import item_rows, sheet_csv, sheet_xlsx
from game.dungeon.files.item_cells import tidy
from game.dungeon.files.reading import UNPACKED_BYTES
from game.dungeon.files.sheet_cells import CELLS
from game.workshop.files import FILE_BYTES, BadFile

SAVED = Path(__file__).parent / "sheets"
SHEET = "xl/worksheets/sheet1.xml"
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


def read(data):
    """Each row's number, and its values or else its faults."""
    entries = item_rows.read(data.encode() if isinstance(data, str) else data).entries
    return {entry.row: entry.faults or entry.values for entry in entries}


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def repacked(data, name, change):
    source = zipfile.ZipFile(io.BytesIO(data))
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as target:
        for part in source.namelist():
            target.writestr(part, change(source.read(part)) if part == name else source.read(part))
    return file.getvalue()


SMALL = workbook(items=[["slug", "name"], ["axe", "Axe"]])


@pytest.mark.parametrize("name", ["bulgarian-cp1251.csv", "russian-utf16.txt", "bulgarian.xlsx"])
def test_what_libreoffice_saved(name):
    rows = read((SAVED / name).read_bytes())
    assert {number: list(values.values()) for number, values in rows.items()} == {
        4: ["bone-axe", 'Костена брадва "Гръм"; тежка', "weapon", 3, 55, None, None, False],
        6: ["hail", "Ледяной град", "spell", 5, 1200, 45, None, True],
        7: ["broth", "Бульон", "health_potion", None, None, None, 25, False],
    }


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("sep=;\r\nslug;kind;mana_cost\r\nice;spell;25", 2),
        ('"sep=|"\nslug|kind|mana_cost\nice|spell|25', 2),
        ("slug,kind,mana_cost\rice,spell,25\r", 2),
        ('slug, kind, mana_cost\nice, "Spell", 25', 2),
        ('"slug";"kind";"mana_cost"\n"ice";"spell";"25"', 2),
        ('"Items, all\nof them"\n\n;;\nMANA COST;Notes;Kind;Slug\n25,0;a,b,c,d,e;SPELL;ice', 5),
        ("slug,kind,mana_cost,notes\n,,,Spells\nslug,kind,mana_cost,notes\nice,spell,25,,,", 4),
        ("slug\xa0;Вид;Расход маны\n\xa0ice;Заклинание\xa0;25\xa0", 2),
        ("```csv\nslug,kind,mana_cost\nice,spell,25\n```\n", 3),
        ("| slug | kind | mana_cost |\n|---|:---:|---:|\n| ice | spell | 25 |\n~~~", 3),
        ("slug,type,kind,mana_cost\nice,cold,spell,25", 2),
    ],
)
def test_ways_to_write_one_row(text, row):
    assert read(text) == {row: {"slug": "ice", "kind": "spell", "mana_cost": 25}}


@pytest.mark.parametrize(
    ("cell", "number"),
    {
        **dict.fromkeys(["25", "25.0", "25,00", "+25", "'25", "2.5E+01", "025", "２５"], 25),
        **dict.fromkeys(["1 200", "1\u202f200,00", "1,200.00", "1.200,0"], 1200),
        **{"50.000": 50, "0,000": 0, "—": None, "32767": 32767},
    }.items(),
)
def test_numbers(cell, number):
    assert read(f"slug;attack\naxe;{cell}")[2]["attack"] == number


@pytest.mark.parametrize(
    ("column", "cell", "reason"),
    [
        *[("attack", it, "whole number") for it in ["2,5", "-1", "32768", "ten", "NaN", "1e99"]],
        *[("attack", it, "whole number") for it in ["1_0", "2 5", "25%", "9" * 5000]],
        *[("attack", it, "two ways") for it in ["25,000", "1.200"]],
        ("level", "0", "from 1 to 100"),
        ("kind", "sword", "weapon, armour, charm, spell"),
        ("retired", "maybe", "TRUE"),
        ("name", "n" * 61, "60 characters"),
        ("sheet_version", "2", "newer release"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_cell_is_named_by_row_and_column(column, cell, reason):
    [fault] = read(f"Title\n\nslug;{column}\n\naxe;{cell}")[5]
    assert re.match(f"Row 5, column {column}: .*{reason}", fault)


@pytest.mark.parametrize("row", ["Total,,,47", "TOTAL:,,,99999", ",Итого,,47", "Общо,,2,47"])
def test_a_row_of_totals_is_named(row):
    rows = read(f"slug,name,kind,attack\ntotal,Total,weapon,47\n{row}")
    assert rows[2]["slug"] == "total"
    assert rows[3] == ["Row 3 is a row of totals. Delete it, or give it a kind if it is an item."]


def test_a_decimal_comma_among_commas_does_not_shift_the_cells():
    [fault] = read("slug,attack,mana_cost\nice,25,0,10")[2]
    assert fault.startswith("Row 2, column D:")


@pytest.mark.parametrize(
    ("value", "reason"),
    [(datetime.date(2020, 2, 1), "a date"), ("#REF!", "#REF!"), ("=A2", "never calculated")],
)
def test_a_cell_with_no_value_is_not_taken_for_a_blank(value, reason):
    rows = read(workbook(items=[["slug", "name", "notes"], ["a", value], ["b", 7, value]]))
    assert re.match(f"Row 2, column name: .*{reason}", rows[2][0])
    assert rows[3] == {"slug": "b", "name": "7"}


def test_every_visible_sheet_with_a_table_is_read():
    data = workbook(
        cover=[["Our items"]],
        hidden=[["slug", "level"], ["old", 1]],
        weapons=[["slug", "attack", "Price"], ["axe", 1.1 * 50]],
        spells=[[], ["level", "slug"], [2, "ice"]],
    )
    sheet = item_rows.read(data)
    assert [(entry.place, entry.values) for entry in sheet.entries] == [
        ("Sheet “weapons”, row 2", {"slug": "axe", "attack": 55}),
        ("Sheet “spells”, row 3", {"slug": "ice", "level": 2}),
    ]
    assert sheet.ignored == ["Price"]


def test_a_cell_in_the_far_corner_costs_nothing():
    corner = b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
    assert list(read(repacked(SMALL, SHEET, lambda it: it.replace(b"</sheetData>", corner)))) == [2]


def padded(filling):
    return repacked(SMALL, SHEET, lambda xml: xml.replace(b"</row>", filling + b"</row>", 1))


REFUSED = {
    "No row of column names": lambda: b"",
    "It needs slug": lambda: b"name,kind\nAxe,weapon",
    "no items below": lambda: b"slug,name\n,\n",
    "Row 1, column name: .* B and D": lambda: b"slug,name,kind,Name\na,b,c,d",
    "Row 3: a quotation mark": lambda: b'slug,name\na,A\nb,"B\nc,C\n',
    "Row 2: .* far too long": lambda: b"slug,name\na," + b"A" * 200_000,
    r"\.xls\)": (SAVED / "old.xls").read_bytes,
    r"\.ods\)": (SAVED / "open.ods").read_bytes,
    "not a text file": lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    "Line 2 has .* NUL": lambda: b"slug,name\naxe,A\0xe\n",
    "damaged": lambda: SMALL[:-40],
    "larger than 4 MB": lambda: b"slug,name\n" + b" " * FILE_BYTES,
    "more than 5,000 rows": lambda: b"slug,name\n" + b"a,A\n" * (item_rows.ROWS + 1),
    "more than 200,000 cells": lambda: b"slug,name\n" + b"," * CELLS,
    "200,000 cells": lambda: padded(b"<c/>" * CELLS),
    "larger than 16 MB": lambda: padded(b" " * UNPACKED_BYTES),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_file_is_refused_with_its_reason(reason):
    with pytest.raises(BadFile, match=reason):
        read(REFUSED[reason]())


@pytest.mark.parametrize("source", ['SYSTEM "{}"', '"Axe"'])
def test_a_workbook_with_entities_is_refused(source, tmp_path):
    (other := tmp_path / "other.txt").write_text("Axe")
    doctype = f"<!DOCTYPE worksheet [<!ENTITY name {source.format(other.as_uri())}>]>".encode()
    with pytest.raises(BadFile, match="damaged"):
        read(repacked(SMALL, SHEET, lambda xml: doctype + xml.replace(b">Axe<", b">&name;<")))


names = (
    st.text(st.sampled_from("=+-@'\";, aЯ#1") | st.characters(codec="utf-8"), max_size=20)
    .map(tidy)
    .filter(bool)
)


@seeded
@given(st.lists(names, min_size=1, max_size=12))
def test_exported_text_is_never_a_formula_and_reads_back_the_same(texts):
    texts += ["=1+1", "+1", "-", "@A1", "'=1", "'Tis", "''", "#N/A", "a;=1", "007"]
    values = [("slug", "name"), *(("-a", text) for text in texts)]
    files = [sheet_csv.write(values, separator, "\r\n") for separator in ",;"]
    for text in files:
        for separator in ",;":  # The spreadsheet may expect the other one.
            rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
            assert not [cell for row in rows for cell in row if re.match(r" *[=+@-]", cell)]
    book = sheet_xlsx.write(values, "Items")
    sheet = openpyxl.load_workbook(io.BytesIO(book)).active
    assert {cell.data_type for row in sheet for cell in row} == {"s"}
    for data in [*files, book]:
        assert [tuple(it.values()) for it in read(data).values()] == values[1:]


@seeded
@given(
    rows=st.lists(
        st.tuples(
            st.sampled_from(["Меч, стар", 'Лук "Ёж"', "Ледяной град", "Axe; big"]),
            st.integers(0, 999),
            st.sampled_from(["{}", "{}.0", "{},00", "\xa0{} "]),
            st.integers(0, 2),
        ),
        min_size=1,
        max_size=6,
    ),
    header=st.permutations(["Slug", "NAME", " attack", "notes", ""]),
    separator=st.sampled_from(",;\t"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1251", "xlsx"]),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_however_a_table_is_laid_out_it_reads_the_same(rows, header, separator, encoding, line_end):
    table, expected = [["Items; new, and old"], [], header], {}
    for name, attack, form, gap in rows:
        table += [[""] * len(header)] * gap
        cells = {"Slug": "axe", "NAME": name, " attack": form.format(attack), "notes": "a, b; c"}
        table.append([cells.get(column, "") for column in header])
        expected[len(table)] = {"slug": "axe", "name": name, "attack": attack}
    csv.writer(text := io.StringIO(), delimiter=separator, lineterminator=line_end).writerows(table)
    data = workbook(items=table) if encoding == "xlsx" else text.getvalue().encode(encoding)
    assert read(data) == expected


@seeded
@given(
    st.sampled_from(["bulgarian-cp1251.csv", "russian-utf16.txt", "bulgarian.xlsx"]),
    st.integers(0, 5000),
    st.binary(max_size=4),
)
def test_a_damaged_file_is_read_or_refused_in_one_line(name, place, junk):
    def damage(data):
        at = place % len(data)
        return data[:at] + junk + data[at + 2 :]

    data = (SAVED / name).read_bytes()
    try:
        rows = read(repacked(data, SHEET, damage) if name.endswith("xlsx") else damage(data))
        said = [fault for row in rows.values() if isinstance(row, list) for fault in row]
    except BadFile as error:
        said = [str(error)]
    assert all(len(line.splitlines()) == 1 for line in said)
