from typing import Any, get_args

from django.core.management import CommandError, CommandParser

from dungeons_site.management.base import SiteCommand
from dungeons_site.management.console import speak_utf8
from game.dungeon.files.maps import Format, lost_by_export, write_map
from game.dungeon.files.reading import excerpt
from game.dungeon.maps import publishing
from game.dungeon.models import Map


class Command(SiteCommand):
    help = "Print a map as it is published, or its draft if it never was."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("--format", choices=get_args(Format), default="text")

    def handle(self, *args: Any, slug: str, format: Format, **options: Any) -> None:
        speak_utf8()
        self.prepare_database()
        maps = Map.objects.in_bulk()
        if slug not in maps:
            raise CommandError(f"There is no map “{excerpt(slug)}”. There are: {', '.join(maps)}.")
        row = maps[slug]
        blueprint = publishing.published(row) if row.published else publishing.latest(row)
        self.stdout.write(write_map(blueprint, format))
        for note in lost_by_export(blueprint, format):
            self.stderr.write(note, style_func=str)
