"""What a player may be called."""

import unicodedata
from collections.abc import Callable

from django.core.validators import MaxLengthValidator, RegexValidator
from django.utils.translation import gettext_lazy as _

MAX_LENGTH = 30

validators: list[Callable[[str], None]] = [
    RegexValidator(
        r"^\w[\w.-]*\Z",
        _("A name has letters and digits of any alphabet, and _ . - but no spaces."),
    ),
    MaxLengthValidator(MAX_LENGTH),
]


def tidy(typed: str) -> str:
    """What someone in a hurry meant: " Sir  Ann " is Sir_Ann."""
    return "_".join(unicodedata.normalize("NFKC", typed).split())


def key(name: str) -> str:
    """Equal for names that differ only in case or form. SQLite's own folding knows only ASCII."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name.strip()).casefold())
