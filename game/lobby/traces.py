"""Taking a player out of the records of their play, and their name out of those that stay."""

import re
from collections.abc import Collection, Iterator

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model, QuerySet

from accounts.models import Player, Report, Sanction
from game.lobby import parts
from game.rooms.models import PendingEffect

NAMELESS = "???"
"""Replaces a deleted name. No account can have it, and it reads the same in every language."""
ROWS = 200
"""A batch of small rows, which takes a few milliseconds."""


def erase_records(player_ids: Collection[int]) -> Iterator[None]:
    """Yields after each batch. A new call goes on where the last one stopped."""
    for part in parts.registry.values():
        yield from part.erase(player_ids)
    yield from delete_rows(PendingEffect, "player", player_ids)
    yield from delete_rows(LogEntry, "user", player_ids)


def batches(
    model: type[Model], column: str, player_ids: Collection[int], size: int | None = None
) -> Iterator[list[int]]:
    """Keys of the rows whose `column` is one of the players. Delete or unlink each batch."""
    rows = model._default_manager.filter(**{f"{column}__in": player_ids})
    # In the index's order, or PostgreSQL may look for them by reading the table.
    keys = rows.order_by(f"{column}_id").values_list("pk", flat=True)
    while batch := list(keys[: size or ROWS]):
        yield batch


def delete_rows(model: type[Model], column: str, player_ids: Collection[int]) -> Iterator[None]:
    for keys in batches(model, column, player_ids):
        model._default_manager.filter(pk__in=keys).delete()
        yield


def unlink_rows(model: type[Model], column: str, player_ids: Collection[int]) -> Iterator[None]:
    for keys in batches(model, column, player_ids):
        model._default_manager.filter(pk__in=keys).update(**{column: None})
        yield


def blank_logs(player_ids: Collection[int]) -> None:
    players = Player.objects.filter(pk__in=player_ids)
    about: list[QuerySet[Model]] = [
        players,
        Sanction.objects.filter(player__in=player_ids),
        Report.objects.filter(accused__in=player_ids),
    ]
    for rows in about:
        blank_admin_log(rows.model, list(rows.values_list("pk", flat=True)))
    for name in players.values_list("username", flat=True):
        speaker = re.compile(rf"^{re.escape(name)}: ", re.MULTILINE)
        quoting = Report.objects.filter(chat__contains=f"{name}: ")
        for report, chat in quoting.values_list("pk", "chat"):
            Report.objects.filter(pk=report).update(chat=speaker.sub(f"{NAMELESS}: ", chat))


def blank_admin_log(model: type[Model], keys: Collection[int]) -> None:
    entries = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(model))
    entries.filter(object_id__in=map(str, keys)).update(object_repr=NAMELESS)
