"""The pictures that content can name: shipped art, and uploads."""

from functools import cache
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

UPLOAD = "upload-"
"""Starts the name of an uploaded picture. Its digest follows."""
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


def choices(folder: str) -> list[str]:
    """The valid names for "items" or "minions": shipped art, then uploads, oldest first."""
    # Looked up by name, because the models import this module.
    digests = apps.get_model("dungeon", "Upload").objects.values_list("digest", flat=True)
    return [*_shipped(folder), *(UPLOAD + digest for digest in digests)]


def url(folder: str, name: str) -> str:
    """As `artUrl` in the browser."""
    if name.startswith(UPLOAD):
        return reverse("upload", args=[name.removeprefix(UPLOAD)])
    return static(f"art/{folder}/{name}.svg")


@cache
def _shipped(folder: str) -> tuple[str, ...]:
    files = Path(settings.STATICFILES_DIRS[0], "art", folder).glob("*.svg")
    return tuple(sorted(file.stem for file in files))
