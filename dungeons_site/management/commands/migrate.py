from typing import Any

from django.conf import settings
from django.core.management.commands import migrate

from dungeons_site import locks, migrating
from dungeons_site.operating import throttles


class Command(migrate.Command):
    help = "Migrate, and load any new starting content. Changes no table under a running server."

    def handle(self, *args: Any, **options: Any) -> None:
        with locks.preparing(), migrating.guarded(alone=locks.nobody_serves):
            super().handle(*args, **options)
            # As `serve` does, so that any ASGI server can start after this command alone.
            if settings.REDIS_URL and not (options["plan"] or options["check_unapplied"]):
                throttles.create_table()
