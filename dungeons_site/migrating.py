"""Running migrations, but never under a server that is using the tables."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.core.management import CommandError, call_command
from django.core.management.commands.migrate import Command as DjangoMigrate
from django.db.models.signals import pre_migrate


def migrate(alone: Callable[[], bool]) -> None:
    """Apply all migrations, which also loads new starting content. Hold `locks.preparing`."""
    with guarded(alone):
        # Not by name: the site's own `migrate` would wait for the lock that the caller holds.
        call_command(DjangoMigrate(), verbosity=0, interactive=False, skip_checks=True)


@contextmanager
def guarded(alone: Callable[[], bool]) -> Iterator[None]:
    """Refuse a `migrate` that has anything to apply or undo, unless no other server runs."""

    def refuse(plan: list[Any], **signal: Any) -> None:
        if plan and not alone():
            raise CommandError(
                "This would change the database, which other servers are using. "
                "Stop them all, and then try again."
            )

    pre_migrate.connect(refuse)
    try:
        yield
    finally:
        pre_migrate.disconnect(refuse)
