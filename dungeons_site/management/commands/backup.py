from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser
from django.db.backends.signals import connection_created

from dungeons_site.apps import require_utf8
from dungeons_site.backups import saving, schema
from dungeons_site.backups.archive import BackupError
from dungeons_site.management.base import SiteCommand


class Command(SiteCommand):
    help = "Write a consistent copy of the whole site to FILE. Safe while the server runs."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        # A backup is the way out of a database with another encoding.
        connection_created.disconnect(require_utf8)
        try:
            target = saving.check_target(file)
            # A site that exists is not migrated: an older server may be running on it, and a
            # backup before an upgrade should be of the site as it was.
            if not schema.applied():
                self.prepare_database()
            rows = saving.save(target)
        except BackupError as error:
            raise CommandError(error) from None
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        self.stdout.write(f"Saved {rows} rows to {target}.")
