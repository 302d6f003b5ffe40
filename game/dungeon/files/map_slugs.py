"""A map's slug, from the name of its file."""

import unicodedata
from zlib import crc32

from django.utils.text import slugify

_LATIN = "a b v g d e zh z i y k l m n o p r s t u f h ts ch sh sht a y y e yu ya e i yi ye g"
_FROM_CYRILLIC = str.maketrans(
    dict(zip("абвгдежзийклмнопрстуфхцчшщъыьэюяёіїєґ", _LATIN.split(), strict=True))
)
_LENGTH = 50


def slug_for(name: str) -> str:
    """Always the same for one name, so that importing a file again replaces its map."""
    # macOS keeps "й" in a file's name as two characters.
    name = unicodedata.normalize("NFC", name).lower()
    latin = name.translate(_FROM_CYRILLIC).replace(".", " ")
    slug = slugify(latin)
    lost = any(letter.isalnum() and not slugify(letter) for letter in latin)
    if slug and not lost and len(slug) <= _LENGTH:
        return slug
    # Or files that differ only in what was lost would replace each other's maps.
    return f"{slug[: _LENGTH - 9] or 'map'}-{crc32(name.encode(errors='backslashreplace')):08x}"
