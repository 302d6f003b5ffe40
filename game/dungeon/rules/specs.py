"""How content that an admin edits as data declares its fields. Forms are built from these."""

from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Meta, Struct

SLUG = r"\A[-a-zA-Z0-9_]{1,50}\Z"
SLUG_OR_BLANK = r"\A[-a-zA-Z0-9_]{0,50}\Z"


def about(title: str, description: str | None = None, **limits: Any) -> Meta:
    """The title and the description are English, marked for translation."""
    return Meta(title=title, description=description, **limits)


def one_of(labels: dict[str, str]) -> Meta:
    return Meta(extra={"labels": labels})


def slug_of(table: str, blank: bool = False) -> Meta:
    """`table` is a field of `Catalog`, or `items`, `maps`, `keys`, `flags` or `things`."""
    return Meta(pattern=SLUG_OR_BLANK if blank else SLUG, extra={"refers": table})


def picture_in(folder: str, blank: bool = False) -> Meta:
    return Meta(pattern=rf"\A[-a-z0-9]{{{int(not blank)},60}}\Z", extra={"picture": folder})


def words(most: int) -> Meta:
    """Text that players read, and that admins can translate."""
    return Meta(max_length=most, extra={"translated": True})


def only_if(sibling: str, values: Iterable[str]) -> Meta:
    """It matters only while another field has one of these values. Forms hide it otherwise."""
    return Meta(extra={"only_if": (sibling, tuple(values))})


class BadField(ValueError):
    """Raised by a check. Its text is a sentence for the admin, marked for translation."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


class Part(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class Spec(Part, frozen=True, kw_only=True):
    """One row of content. These three are its columns, and the other fields are its JSON."""

    slug: Annotated[str, Meta(pattern=SLUG)]
    name: Annotated[str, Meta(max_length=60)]
    text: Annotated[str, Meta(max_length=200)] = ""
