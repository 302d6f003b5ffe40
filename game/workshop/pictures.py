"""The pictures that content can name: shipped art, and uploads."""

from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _

from game.workshop.models import Upload

UPLOAD = "upload-"
"""Starts the name of an uploaded picture. Its digest follows."""
OTHER_USES: list[Callable[[str], Iterable[str]]] = []
"""Each names what shows an upload, for content that has no `Pictured` form."""


def choices(folder: str) -> list[str]:
    """The valid names in a folder of art: shipped art, then uploads, oldest first."""
    digests = Upload.objects.values_list("digest", flat=True)
    return [*shipped(folder), *(UPLOAD + digest for digest in digests)]


def url(folder: str, name: str) -> str:
    """As `artUrl` in the browser."""
    if name.startswith(UPLOAD):
        return reverse("upload", args=[name.removeprefix(UPLOAD)])
    return static(f"art/{folder}/{name}.svg")


def label(name: str) -> str:
    if name.startswith(UPLOAD):
        return _("Upload %(mark)s") % {"mark": name.removeprefix(UPLOAD)[:4]}
    return name.replace("-", " ").capitalize()


@cache
def shipped(folder: str) -> tuple[str, ...]:
    files = Path(settings.STATICFILES_DIRS[0], "art", folder).glob("*.svg")
    return tuple(sorted(file.stem for file in files))
