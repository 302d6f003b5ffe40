import io
import sys
from typing import Any

from dungeons_site.management.base import SiteCommand
from game.dungeon.files import items, sheet_csv


class Command(SiteCommand):
    help = "Print every kind of item as CSV in UTF-8."

    def handle(self, *args: Any, **options: Any) -> None:
        self.prepare_database()
        # Whatever the console's code page, since this is meant for a file.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        self.stdout.write(sheet_csv.write(items.exported(), ",", "\n"))
