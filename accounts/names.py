"""What a player may be called, and which names count as the same."""

import re
import unicodedata
from functools import cache

import precis_i18n
from confusable_homoglyphs.utils import load
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

MAX_LENGTH = 30

_USERNAME = precis_i18n.get_profile("UsernameCasePreserved")
# RFC 8265 allows all of ASCII's punctuation, but a name is also part of an address.
_PUNCTUATION = re.compile(r"\w(?:[\w.-]|[^\0-\x7f])*")
# Persian and Indic keyboards type these, and they show nothing by themselves.
_JOINERS = re.compile("[\u200c\u200d]")
_MOST_MARKS = 4
"""On one letter, as Unicode's UTS 39 advises. More would be drawn over other lines."""


def tidy(typed: str) -> str:
    """A typed name as it is stored: " Sir  Ann " is Sir_Ann."""
    return "_".join(unicodedata.normalize("NFKC", _JOINERS.sub("", typed)).split())


def validate(name: str) -> None:
    """For a new name. One that is already stored may break these rules, and keeps working."""
    if not name:
        raise ValidationError(_("Type a name."), "bad_name")
    if len(name) > MAX_LENGTH:
        message = ngettext(
            "A name has at most %(most)s character.",
            "A name has at most %(most)s characters.",
            MAX_LENGTH,
        )
        raise ValidationError(message % {"most": MAX_LENGTH}, "bad_name")
    try:
        _USERNAME.enforce(name)
    except UnicodeError as error:
        if "bidi_rule" in str(error):
            message = _("A right-to-left name starts with a letter, and has no left-to-right ones.")
            raise ValidationError(message, "bad_name") from None
    else:
        kinds = "".join(map(unicodedata.category, name))
        piled = "Mn" * (_MOST_MARKS + 1) in kinds
        if _PUNCTUATION.fullmatch(name) and name.isprintable() and not piled:
            return
    message = _("A name starts with a letter or digit, and may also have spaces and _ . -")
    raise ValidationError(message, "bad_name")


def key(name: str) -> str:
    """Equal for names that differ only in case or form. SQLite's own folding knows only ASCII."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name.strip()).casefold())


def skeleton(name: str) -> str:
    """Equal for names that look alike, by Unicode's table of confusable characters (UTS 39)."""
    # Twice, since a letter has look-alikes in each of its cases.
    for _case in "as written", "folded":
        name = key(unicodedata.normalize("NFKD", name).translate(_prototypes()))
    return name


@cache
def _prototypes() -> dict[int, str]:
    """For each confusable character, the text that stands for it and all its look-alikes."""
    # The library lists a prototype under each look-alike, and all look-alikes under the prototype.
    # It wraps right-to-left characters in direction marks. Importing its `confusables` module
    # would keep several megabytes of this in memory for good.
    table = {
        text.strip("\u200e"): [it["c"].strip("\u200e") for it in alike]
        for text, alike in load("confusables.json").items()
    }
    return {
        ord(text): max(text, *alike, key=lambda it: (len(table[it]), len(it), it))
        for text, alike in table.items()
        if len(text) == 1
    }
