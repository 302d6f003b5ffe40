import io
import sys
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from dungeons_site.management.base import SiteCommand
from game.dungeon.files import item_plan, item_rows, items
from game.dungeon.files.item_cells import FIELDS
from game.workshop.files import FILE_BYTES, BadFile


class Command(SiteCommand):
    help = "Add and change kinds of item from a CSV or XLSX file: all rows, or none."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--dry-run", action="store_true", help="only say what would change")
        parser.add_argument("--encoding", default="", help="such as cp1251; by default, detected")

    def handle(self, *args: Any, file: Path, dry_run: bool, **options: Any) -> None:
        try:
            with file.open("rb") as source:
                sheet = item_rows.read(source.read(FILE_BYTES + 1), options["encoding"])
            self.prepare_database()
            plan = item_plan.make(sheet) if dry_run else items.save(sheet)
        except BadFile as error:
            raise CommandError(error) from None
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        if isinstance(sys.stdout, io.TextIOWrapper):  # The console may lack a name's letters.
            sys.stdout.reconfigure(errors="backslashreplace")
        if sheet.encoding:
            self.stderr.write(f"Encoding: {sheet.encoding}", style_func=str)
        self._report(plan)
        self.stdout.write(f"{plan.counts}. {'Nothing was saved.' if dry_run else 'Saved.'}")

    def _report(self, plan: item_plan.Plan) -> None:
        for change in plan.new:
            said = (f"{name} {it}" for name in FIELDS[1:] if (it := getattr(change.item, name)))
            self.stdout.write(f"new {change.item.slug}: {', '.join(said)}")
        for change in plan.changed:
            item, old = change.item, change.old
            said = (f"{it} {getattr(old, it)} -> {getattr(item, it)}" for it in change.fields)
            self.stdout.write(f"changed {item.slug}: {', '.join(said)}")
        for note in plan.notes:
            self.stdout.write(note)
