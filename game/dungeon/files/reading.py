"""What all readers of files share."""

import re

from django.utils.translation import gettext as _

from game.workshop.files import BadFile

UNPACKED_BYTES = 16 * 1024 * 1024
ENCODINGS = {
    **{"utf-8": "UTF-8", "utf-16-le": "UTF-16 LE", "utf-16-be": "UTF-16 BE"},
    **{"cp1250": "Windows-1250", "cp1251": "Windows-1251", "cp1252": "Windows-1252"},
    **{"koi8-r": "KOI8-R", "cp866": "DOS 866", "cp850": "DOS 850"},
    **{"mac-cyrillic": "Mac Cyrillic", "mac-roman": "Mac Roman"},
}
"""Those that the admin's pages offer. A command takes any that Python knows."""

_UNICODE = [f"utf-{it}" for it in ("8", "8-sig", "16", "16-le", "16-be", "32", "32-le", "32-be")]
# English rows would outweigh a few Cyrillic names, so chardet is not shown runs of ASCII.
# They are cut in fours, which keeps UTF-16 and UTF-32 aligned.
_ENGLISH = re.compile(rb"([\t\n\r -~]{2})(?:[\t\n\r -~]{4})+(?=[\t\n\r -~]{2})")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\ud800-\udfff]")


class NotText(BadFile):
    """The bytes are no text in the encoding that was named or found."""


def decode(data: bytes, encoding: str = "", code_pages: tuple[str, ...] = ()) -> tuple[str, str]:
    """The text, and its encoding's name. With none given, it is Unicode or one of `code_pages`."""
    import chardet  # Slow to import.

    sample, among = _ENGLISH.sub(rb"\1", data.rstrip(b"\x1a")), ["ascii", *_UNICODE, *code_pages]
    found = chardet.detect(
        sample, include_encodings=among, no_match_encoding=None, compat_names=False
    )
    encoding = encoding or found["encoding"] or "utf-8"
    name = ENCODINGS.get(encoding.removesuffix("-sig"), encoding.upper())
    try:
        # DOS ends a file with Ctrl+Z, and some programs pad one with zeros.
        text = data.decode(encoding).lstrip("\ufeff").rstrip("\0\x1a")
    except LookupError:
        raise BadFile(_("There is no encoding “%(name)s”.") % {"name": excerpt(encoding)}) from None
    except UnicodeError:
        message = _("This is not a text file in %(name)s. Save it as UTF-8, or name its encoding.")
        raise NotText(message % {"name": name}) from None
    if control := _CONTROL.search(text):
        code = "NUL" if control[0] == "\0" else f"U+{ord(control[0]):04X}"
        raise BadFile(
            _("Line %(line)s has the invisible control character %(code)s. Remove it.")
            % {"line": len(text[: control.end()].splitlines()), "code": code}
        )
    return text, name


def excerpt(text: str, length: int = 60) -> str:
    """A file's own words, fit to stand in a one-line message."""
    shown = "".join(c if c.isprintable() else "\N{REPLACEMENT CHARACTER}" for c in text[:length])
    return shown + "…" * (len(text) > length)
