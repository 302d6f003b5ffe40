from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser
from django.db import Error as DatabaseError

from dungeons_site import environment, locks
from dungeons_site.backups import restoring
from dungeons_site.backups.archive import Archive, BackupError
from dungeons_site.management.base import SiteCommand


class Command(SiteCommand):
    help = "Replace all that the site holds with the backup in FILE. Stop every server first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            with file.open("rb") as source:
                backup = restoring.examine(source)
                with locks.preparing(), locks.serving(shared=False):
                    kept = restoring.restore(backup)
        except locks.Taken as used:
            raise CommandError(f"A server is using {used}. Stop it first.") from None
        except (BackupError, DatabaseError) as error:
            raise CommandError(f"Nothing was restored. {error}".splitlines()[0]) from None
        except OSError as error:
            where = f"Cannot use {error.filename}:" if error.filename else "Nothing was restored."
            raise CommandError(f"{where} {error.strerror or error}.") from None
        self._report(backup)
        if kept:
            self.stdout.write(f"What the site held before is saved in {kept}")

    def _report(self, backup: Archive) -> None:
        made_at, key = backup.header.made_at, backup.header.secret_key
        self.stdout.write(f"Restored {backup.rows} rows, as of {made_at:%Y-%m-%d %H:%M} UTC.")
        if key is None or environment.text("SECRET_KEY") not in ("", key):
            self.stdout.write("Players must log in again unless SECRET_KEY is what it was then.")
