"""Text however it was saved."""

import pytest

from game.dungeon.files.reading import decode
from game.workshop.files import BadFile

UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("bom", ["", "\ufeff"])
@pytest.mark.parametrize("text", ["# . М\r\n", "Меч;Épée;剣\n", "."])
def test_unicode_with_or_without_a_mark(text, bom, encoding):
    assert decode((bom + text).encode(encoding)) == text


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        *(("cp1251", it) for it in ("Меч", "Яд", "ОРЪЖИЕ", "Зелье здоровья", "Меч «Заря» — №1")),
        *(("cp1252", it) for it in ("Épée", "Größe", "Hunter’s “axe” – new", "un à un", "10×10")),
        *((it, "Огненный шар, Зелье здоровья") for it in ("koi8-r", "cp866")),
        ("mac-cyrillic", "Ржавый меч, Зелье для здоровья, Молния"),
        *((it, "Épée à deux mains, Zweihänder, Poción") for it in ("mac-roman", "cp850")),
    ],
)
def test_code_pages(encoding, words):
    text = f"slug,name\nx,{words},weapon\n"
    assert decode(text.encode(encoding)) == text


def test_the_end_mark_of_dos_and_padding_are_dropped():
    assert decode(b"a\r\n\x1a") == decode(b"a\r\n\0\0\0") == "a\r\n"


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"PK\3\4", b"\xff\xfea\0b"])
def test_what_is_no_text_is_refused(data):
    with pytest.raises(BadFile, match="not a text file"):
        decode(data)


def test_a_line_in_another_encoding_is_named_rather_than_spoiling_the_rest():
    with pytest.raises(BadFile, match="Line 2 is not in UTF-8"):
        decode("Огненный шар\n".encode() + "Меч".encode("cp1251"))
