"""What all readers of files share."""

import codecs
import re
import unicodedata
from contextlib import suppress
from itertools import pairwise

from django.utils.translation import gettext as _

FILE_BYTES = 4 * 1024 * 1024
UNPACKED_BYTES = 16 * 1024 * 1024

# UTF-32's mark begins as UTF-16's does, so it comes first.
_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
# Of two that read equally well, the earlier is taken.
_LEGACY = ("cp1251", "cp1252", "koi8-r", "cp866", "mac-cyrillic", "mac-roman", "cp850")
_COMMON = frozenset("оеаинтсрвлкмдпуéèàáäöüßñçíóúê")
_RARER = frozenset("яыьгзбчйхжшюцщэфъёіїєâãåæëìîïòôõøùûœ")
_PUNCTUATION = frozenset("\N{NO-BREAK SPACE}–—‘’“”„«»…№°×·•€£©")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


class BadFile(ValueError):
    """Its text is one translated message for whoever brought the file."""


def check_size(data: bytes) -> None:
    if len(data) > FILE_BYTES:
        raise BadFile(_("The file is larger than %(size)s MB.") % {"size": FILE_BYTES >> 20})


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
    if b"\0" in data.rstrip(b"\0"):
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
    sample = b" ".join(re.findall(rb"[A-Za-z]{0,3}[\x80-\xff]+[A-Za-z]{0,3}", data)[:2000])[:20_000]
    return data.decode(max(_LEGACY, key=lambda name: _sense(sample, name, expected)))


def _refuse_mixed(data: bytes, fault: int) -> None:
    """Read by a code page, UTF-8 with a few stray bytes would be nonsense throughout."""
    text = data.decode(errors="replace")
    if len(re.findall(r"[\xa0-\u045f]", text)) > 2 * text.count("\N{REPLACEMENT CHARACTER}"):
        raise BadFile(
            _("Line %(line)s is not in UTF-8, as the rest of the file is. Save the file again.")
            % {"line": len(data[: fault + 1].splitlines())}
        )


def _sense(sample: bytes, encoding: str, expected: str) -> int:
    """How much the sample looks like words in this encoding."""
    text = sample.decode(encoding, errors="replace")
    score = sum(4 if c in expected else _worth(c) for c in text if not c.isascii())
    for first, second in pairwise(text):
        pair = first + second
        if pair.isascii() or first in expected or second in expected:
            continue
        if pair.isalpha():
            cyrillic = sum(unicodedata.name(c, "").startswith("CYRILLIC") for c in pair)
            accents_only = not cyrillic and not first.isascii() and not second.isascii()
            score -= 4 * (cyrillic == 1) + 2 * accents_only
            score -= 4 * (first.islower() and second.isupper())
    # An apostrophe is at home within a word, and no other sign is.
    return score - 3 * len(re.findall(r"(?<=[^\W\d])[^\w\s’\x00-\x7f](?=[^\W\d])", text))


def _worth(character: str) -> int:
    letter = character.lower()
    if letter in _COMMON or letter in _RARER:
        return 1 + (letter in _COMMON) + character.islower()
    return 3 if character in _PUNCTUATION else -3
