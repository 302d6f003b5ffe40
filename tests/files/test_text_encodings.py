"""Text however it was saved."""

import pytest

from game.dungeon.files import item_rows
from game.dungeon.files.reading import decode
from game.workshop.files import BadFile

UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


def last_name(data, encoding=""):
    return item_rows.read(data, encoding).entries[-1].values["name"]


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("bom", ["", "\ufeff"])
@pytest.mark.parametrize("text", ["# . М\r\n", "Меч;Épée;剣\n", "# . .\n" * 999 + "é"], ids=len)
def test_unicode_with_or_without_a_mark(text, bom, encoding):
    assert decode((bom + text).encode(encoding))[0] == text


@pytest.mark.parametrize("rows_before", [0, 2000])
@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        *(("cp1251", it) for it in ("Меч", "Зелье здоровья", "Меч «Заря» — №1")),
        *(("cp1252", it) for it in ("Épée", "Größe", "Hunter’s “axe” – new")),
        *((it, "Огненный шар и зелье здоровья") for it in ("koi8-r", "cp866")),
        *((it, "Épée à deux mains et Zweihänder") for it in ("mac-roman", "cp850")),
    ],
)
def test_code_pages(encoding, words, rows_before):
    text = "slug,name\n" + "club,Oak Club\n" * rows_before + f"x,{words}\n"
    assert last_name(text.encode(encoding)) == words


def test_a_named_encoding_is_obeyed():
    assert last_name("slug,name\nx,Żelazny miecz".encode("cp1250"), "cp1250") == "Żelazny miecz"
    with pytest.raises(BadFile, match="not a text file in UTF-8"):
        last_name("slug,name\nx,Меч".encode("cp1251"), "utf-8")


def test_the_end_mark_of_dos_and_padding_are_dropped():
    assert decode(b"a\r\n\x1a")[0] == decode(b"a\r\n\0\0\0")[0] == "a\r\n"


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"\xff\xfea\0b"])
def test_what_is_no_text_is_refused(data):
    with pytest.raises(BadFile, match="not a text file"):
        decode(data)
