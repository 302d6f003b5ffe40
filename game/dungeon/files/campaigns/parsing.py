"""TOML as people save it, with errors that name the line and the likely cause."""

import re
import tomllib
from typing import Any

from django.utils.translation import gettext as _

from game.dungeon.campaigns.reading import DEEPEST, MOST_VALUES, TOO_DEEP, TOO_MANY
from game.dungeon.files.reading import NotText, decode, excerpt
from game.workshop.files import BadFile, check_size

# Each closing quote is optional, so that no match fails and is tried again further on.
_TEXT_OR_COMMENT = re.compile(
    r'''"""(?:[^"\\]|\\.|"(?!""))*+(?:"{3,5})?|"(?:[^"\\\n]|\\.)*+"?'''
    r"""|'''(?:[^']|'(?!''))*+(?:'{3,5})?|'[^'\n]*+'?|#[^\n]*+""",
    re.DOTALL,
)
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{DEEPEST}}}")
_PLACE = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)$")
_CURLY = frozenset("“”„‘’«»")


def parse(data: bytes) -> dict[str, Any]:
    check_size(data)
    try:
        text = re.sub(r"\r+\n?", "\n", decode(data)[0])
    except NotText:
        raise BadFile(_("This is neither a zip nor a text in UTF-8. Save it as UTF-8.")) from None
    bare = _TEXT_OR_COMMENT.sub("_", text)
    if bare.count(",") > MOST_VALUES:
        raise BadFile(_(TOO_MANY))
    # The time and memory that tomllib takes grow with the square of a dotted key's length.
    if _DEEP_KEY.search(bare):
        raise BadFile(_(TOO_DEEP))
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise BadFile(_(TOO_DEEP)) from None
    except tomllib.TOMLDecodeError as error:
        raise BadFile(_explained(str(error), text)) from None
    except ValueError:
        raise BadFile(_("A number has too many digits.")) from None


def _explained(error: str, text: str) -> str:
    lines, place = text.rstrip().split("\n"), _PLACE.search(error)
    number = min(int(place[1]), len(lines)) if place and place[1] else len(lines)
    line = lines[number - 1]
    column = int(place[2]) if place and place[2] else len(line) + 1
    start = max(0, column - 60)
    return _("Line %(line)s, column %(column)s: %(cause)s The line has: %(text)s") % {
        "line": number,
        "column": column,
        "cause": _cause(_PLACE.sub("", error), line, line[column - 1 : column]),
        "text": "…" * bool(start) + excerpt(line[start:].strip().replace("\t", " "), 100),
    }


def _cause(error: str, line: str, character: str) -> str:
    unclosed = line.replace('\\"', "").count('"') % 2
    if character in _CURLY or (unclosed and _CURLY.intersection(line) - {"’"}):
        return _('Curly quotes cannot open or close a text. Use straight ones: "like this".')
    if character and not character.isprintable() and character != "\t":
        message = _("The invisible character %(code)s is in the way. Type a plain space.")
        return message % {"code": f"U+{ord(character):04X}"}
    if line.startswith("```"):
        return _("Remove the code fence, which came along with the copied text.")
    if error.startswith(("Cannot declare", "Cannot overwrite", "Duplicate")):
        return _("This name is given twice.")
    if error.startswith("Unescaped"):
        return _("Write a backslash in a text twice.")
    if unclosed:
        return _("A text lacks a quote at its start or its end.")
    if error == "Invalid value" and character.isalpha():
        return _("A text needs quotes around it, and true and false are in small letters.")
    if error == "Unclosed array":
        return _("A comma or a closing ] is missing here, or on the line before.")
    if error == "Unclosed inline table":
        return _("A comma or a closing } is missing. A table in braces stays on one line.")
    return _("This is not valid TOML (%(error)s).") % {"error": excerpt(error, 100)}
