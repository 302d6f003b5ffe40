"""What all readers of files share."""

FILE_BYTES = 4 * 1024 * 1024
UNPACKED_BYTES = 16 * 1024 * 1024


class BadFile(ValueError):
    """Its text is one translated message for whoever brought the file."""
