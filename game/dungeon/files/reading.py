"""What all readers of files share."""

import codecs
import re
from contextlib import suppress
from itertools import islice

from django.utils.translation import gettext as _

from game.workshop.files import BadFile

UNPACKED_BYTES = 16 * 1024 * 1024

# UTF-32's mark begins as UTF-16's does, so it comes first.
_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
# With how much better than Windows's a rarer code page has to read.
_CODE_PAGES = {
    **{"cp1251": 0, "cp1252": 0, "koi8-r": 7, "cp866": 4},
    **{"mac-cyrillic": 6, "mac-roman": 4, "cp850": 4},
}
_WORTH = (
    dict.fromkeys("оеаинтéèàáäöüßñçíóú’“”„–—…", 3)
    | dict.fromkeys("срвлкмдпуяызбâãåæêëìîïòôõøùûœ", 2)
    | dict.fromkeys("ьгчйжшъёі\N{NO-BREAK SPACE}‘«»№°×·•€£©", 1)
    | dict.fromkeys("хюцщэфїє", 0)
)
# What words seldom hold, and a wrong code page often makes.
_ODD = re.compile(
    r"[a-zA-Z](?=[Ѐ-џ])|[Ѐ-џ](?=[a-zA-Z])"  # Two alphabets.
    r"|[a-zа-џß-ÿ](?=[Ѐ-ЯÀ-ÖØ-Þ])|[а-џß-ÿ](?=[A-Z])"  # A capital after a small letter.
    r"|[À-ÖØ-ÿ](?=[À-ÖØ-ÿ]{2})|\b[À-ÖØ-ÿ]{2}\b"  # Nothing but accents.
    r"|(?i:[бвгджзклмнпрстфхцчшщ](?=[бвгджзклмнпрстфхцчшщ]{3})|\b[ыьй]|[аеиоуыэюя][ыьъ])"
    r"|(?<=[^\W\d])[^\w\s’\x00-\x7f](?=[^\W\d])"  # A sign within a word.
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


def decode(data: bytes, expected: str = "") -> str:
    """The text, however it was saved. Letters that are `expected` help to tell code pages apart."""
    try:
        # DOS ends a file with Ctrl+Z, and some programs pad one with zeros.
        text = _decode(data, expected).lstrip("\ufeff").rstrip("\0\x1a")
    except UnicodeDecodeError:
        text = None
    if text is None or _CONTROL.search(text):
        raise BadFile(_("This is not a text file, or it is damaged. Save it as UTF-8 text."))
    return text


def excerpt(text: str, length: int = 60) -> str:
    """A file's own words, fit to stand in a one-line message."""
    shown = "".join(c if c.isprintable() else "\N{REPLACEMENT CHARACTER}" for c in text[:length])
    return shown + "…" * (len(text) > length)


def _decode(data: bytes, expected: str) -> str:
    for bom, encoding in _BOMS.items():
        if data.startswith(bom):
            return data.decode(encoding)
    # Separators and line ends are ASCII in any alphabet, so wide text has more than a stray zero.
    if data.rstrip(b"\0").count(0) > len(data) // 200:
        for encoding in ("utf-32-le", "utf-32-be"):
            with suppress(UnicodeDecodeError):
                return data.decode(encoding)
        big_endian = data[::2].count(0) > data[1::2].count(0)
        return data.decode("utf-16-be" if big_endian else "utf-16-le")
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        _refuse_mixed(data, error.start)
    # General detectors need more text than a map or a short sheet has.
    words = islice(re.finditer(rb"[A-Za-z]{0,3}(?:[\x80-\xff][A-Za-z]{0,3}){1,50}", data), 1000)
    sample = b" ".join(word[0] for word in words)
    return data.decode(max(_CODE_PAGES, key=lambda page: _sense(sample, page, expected)))


def _refuse_mixed(data: bytes, fault: int) -> None:
    """Read by a code page, UTF-8 with a few stray bytes would be nonsense throughout."""
    text = data.decode(errors="replace")
    if len(re.findall(r"[\xa0-\u045f]", text)) > 2 * text.count("\N{REPLACEMENT CHARACTER}"):
        raise BadFile(
            _("Line %(line)s is not in UTF-8, as the rest of the file is. Save the file again.")
            % {"line": len(data[: fault + 1].splitlines())}
        )


def _sense(sample: bytes, page: str, expected: str) -> int:
    """How much the sample looks like words in this code page."""
    text = sample.decode(page, errors="replace")
    score = -_CODE_PAGES[page]
    for word in text.split():
        letters = [letter for letter in word if not letter.isascii()]
        if all(letter in expected for letter in letters):
            score += 12 * len(letters)
        else:
            score += sum(_WORTH.get(letter.lower(), -4) for letter in letters)
            score += 2 * word.istitle() - 5 * len(_ODD.findall(word))
    # Lone letters, such as the French "à", do not make a text Cyrillic.
    lone = set(re.findall("[Ѐ-џ]", text)) - set(expected) and not re.search("[Ѐ-џ]{2}", text)
    return score - 5 * bool(lone)
