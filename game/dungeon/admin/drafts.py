"""Storing a campaign's draft. It may be half made, so only its size and characters are checked."""

from itertools import count
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from accounts.models import Player
from game.core.contract import Json
from game.dungeon import models
from game.dungeon.campaigns import publishing, reading
from game.workshop.files import FILE_BYTES, BadFile

_LONGEST_STEM = 44
LONGEST_NAME = 60


def save(slug: str, data: Json, author: Player, stamp: int | None) -> int:
    """As `publishing.save_draft`."""
    _check(data)
    name = data.get("name")
    name = " ".join(name.split())[:LONGEST_NAME] if isinstance(name, str) else ""
    return publishing.save_draft(slug, name or slug, data | {"slug": slug}, author, stamp)


def set_aside(row: models.Campaign, data: Json, author: Player) -> None:
    _check(data)
    publishing.GUARD.set_aside(row, data, author)


def free_slug(wanted: str) -> str:
    """Not a deleted campaign's either, since heroes keep their progress in that."""
    taken = {*models.Campaign.objects.values_list("pk", flat=True)}
    taken.update(models.Map.everything.values_list("campaign", flat=True))
    numbered = (f"{wanted[:_LONGEST_STEM]}-{number}" for number in count(2))
    return next(it for it in numbered if it not in taken) if wanted in taken else wanted


def _check(data: Json) -> None:
    level: list[Any] = [data]
    for _depth in range(reading.DEEPEST + 1):
        if any(isinstance(it, str) and "\0" in it for it in level):
            raise BadFile(_("A text has an invisible NUL character. Type it again."))
        tables = [it for it in level if isinstance(it, dict)]
        level = [inner for it in level if isinstance(it, list) for inner in it]
        level += (part for table in tables for entry in table.items() for part in entry)
    if level:
        raise BadFile(_(reading.TOO_DEEP))
    if len(msgspec.json.encode(data)) > FILE_BYTES:
        raise BadFile(_("A campaign holds at most %(size)s MB.") % {"size": FILE_BYTES >> 20})
