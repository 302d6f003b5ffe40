"""The shipped art that content can name."""

from functools import cache
from pathlib import Path

from django.conf import settings
from django.utils.translation import gettext_lazy as _

LOOKS = {
    "knight": _("Knight"),
    "ranger": _("Ranger"),
    "mage": _("Mage"),
    "rogue": _("Rogue"),
    "cleric": _("Cleric"),
    "barbarian": _("Barbarian"),
    "bard": _("Bard"),
    "witch": _("Witch"),
    "dwarf": _("Dwarf"),
}


def items() -> list[tuple[str, str]]:
    return _choices("items")


def minions() -> list[tuple[str, str]]:
    return _choices("minions")


@cache
def _choices(folder: str) -> list[tuple[str, str]]:
    files = Path(settings.STATICFILES_DIRS[0], "art", folder).glob("*.svg")
    return sorted((file.stem, file.stem) for file in files)
