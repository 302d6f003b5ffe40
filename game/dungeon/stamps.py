"""The guard against two admins saving over each other, for maps and for campaigns.

No save destroys another's work: that is set aside among the versions.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypeVar

from django.db import transaction
from django.db.models import F, Model

from accounts.models import Player
from game.core.contract import Json

T = TypeVar("T")
NEW = 0
"""The stamp of what has never been saved."""


class Conflict(Exception):
    """It has been saved since it was opened. The refused work is among its versions."""

    def __init__(self, by: Player | None, at: datetime | None) -> None:
        self.by = by
        self.at = at


@dataclass(frozen=True)
class Guard:
    model: type[Model]
    """It has a `stamp` and `versions`."""
    drafts: type[Model]
    """Its key is the model's."""
    column: str
    """Where a draft or a version holds its work."""
    slug_taken: Callable[[str], Exception]

    def save(
        self,
        slug: str,
        work: Json,
        author: Player | None,
        stamp: int | None,
        defaults: dict[str, Any],
        write: Callable[[Any], T],
    ) -> T:
        """Drops the draft, raises the stamp, and calls `write` with the locked row."""
        rows: Any = self.model._default_manager
        with transaction.atomic():
            row, new = rows.select_for_update().get_or_create(defaults | {"stamp": NEW}, slug=slug)
            if stamp == NEW and not new:
                raise self.slug_taken(slug)
            draft: Any = self.drafts._default_manager.filter(pk=slug).first()
            if new or stamp in (None, row.stamp):
                if draft:
                    if stamp is None or draft.author != author:
                        self.set_aside(row, getattr(draft, self.column), draft.author)
                    draft.delete()
                # Not by `save`, which would make every realm reload for a mere draft.
                rows.filter(pk=slug).update(stamp=F("stamp") + 1)
                row.stamp += 1
                return write(row)
            theirs = draft or row.versions.exclude(number=None).first()
            self.set_aside(row, work, author)
        raise Conflict(theirs.author, theirs.saved_at) if theirs else Conflict(None, None)

    def set_aside(self, row: Any, work: Json, author: Player | None) -> None:
        last = row.versions.first()
        if last is None or getattr(last, self.column) != work:
            row.versions.create(author=author, **{self.column: work})
