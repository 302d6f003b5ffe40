"""Where several servers keep the counts that throttle logins: Django's database cache.

Not Redis, since logins have to work, and be throttled, while it is down. A login makes about
15 small writes here, so they are kept out of the way of the rooms' commits: in a file of their own
on SQLite, which has one writer at a time, and in an unlogged table on PostgreSQL.
"""

from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connections

ALIAS: str = "throttles"
TABLE: str = "throttles"


def sqlite_file_beside(database: dict[str, Any]) -> dict[str, Any]:
    # A power cut may lose the last counts, so no commit waits for the disk.
    pragmas = "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL"
    options = database["OPTIONS"] | {"init_command": pragmas}
    return database | {"NAME": f"{database['NAME']}.throttles", "OPTIONS": options}


class Router:
    """Sends the cache to the database `ALIAS`, and keeps all else out of it."""

    def db_for_read(self, model: Any, **hints: Any) -> str | None:
        return ALIAS if model._meta.app_label == "django_cache" else None

    db_for_write = db_for_read

    def allow_migrate(self, db: str, app_label: str, **hints: Any) -> bool:
        return (db == ALIAS) == (app_label == "django_cache")


def create_table() -> None:
    """No migration does this, since only a site with Redis has the table."""
    connection = connections[ALIAS if ALIAS in settings.DATABASES else DEFAULT_DB_ALIAS]
    call_command("createcachetable", database=connection.alias, verbosity=0)
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"ALTER TABLE {TABLE} SET UNLOGGED")
    connection.close()
