"""What holds for any file that an admin brings."""

from django.utils.translation import gettext as _

FILE_BYTES = 4 * 1024 * 1024


class BadFile(ValueError):
    """Its text is one translated message for whoever brought the file."""


def check_size(data: bytes) -> None:
    if len(data) > FILE_BYTES:
        raise BadFile(_("The file is larger than %(size)s MB.") % {"size": FILE_BYTES >> 20})
