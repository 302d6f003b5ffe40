"""Loading each piece of starting content once in a site's life, so that an admin's edits last."""

from collections.abc import Callable, Iterable
from typing import Any

from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

from game.workshop.models import Shipped


def installer(install: Callable[[], None]) -> Callable[..., None]:
    """Makes it a receiver for `post_migrate`."""

    def receive(**signal: Any) -> None:
        executor = MigrationExecutor(connection)
        # Migrated only part of the way, the tables may not fit the models.
        if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
            with transaction.atomic():
                install()

    return receive


def claim(names: Iterable[str], prefix: str = "") -> list[str]:
    """Those that were never loaded. From now on they count as loaded."""
    loaded = set(Shipped.objects.values_list("key", flat=True))
    new = [name for name in names if prefix + name not in loaded]
    Shipped.objects.bulk_create(Shipped(key=prefix + name) for name in new)
    return new


def load(pieces: Iterable[tuple[str, Model]]) -> None:
    """Save the new rows, in order. A key is unique among all games, and never changes."""
    rows = dict(pieces)
    for row in map(rows.__getitem__, claim(rows)):
        # An admin may have taken the slug before an upgrade brought this piece.
        if row.pk is None or not type(row)._default_manager.filter(pk=row.pk).exists():
            row.save()
