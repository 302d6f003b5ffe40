from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from dungeons_site.management.base import SiteCommand
from dungeons_site.management.console import speak_utf8
from game.dungeon import models
from game.dungeon.campaigns import publishing, reading
from game.dungeon.files.campaigns import exporting
from game.dungeon.files.reading import excerpt
from game.dungeon.rules.campaigns.document import Campaign


class Command(SiteCommand):
    help = "Print a campaign as it is published, or its draft if it never was."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument(
            "--output", type=Path, metavar="FILE.zip", help="write an archive, with the pictures"
        )

    def handle(self, *args: Any, slug: str, output: Path | None, **options: Any) -> None:
        speak_utf8()
        self.prepare_database()
        campaign = _campaign(slug)
        if output is None:
            text, notes = exporting.as_toml(campaign)
            self.stdout.write(text)
        elif output.suffix.lower() == ".toml":
            text, notes = exporting.as_toml(campaign)
            self._write(output, text.encode())
        else:
            data, notes = exporting.as_zip(campaign)
            self._write(output, data)
        for note in notes:
            self.stderr.write(f"Note: {note}", style_func=str)

    def _write(self, file: Path, data: bytes) -> None:
        name = excerpt(str(file), 300)
        try:
            file.write_bytes(data)
        except OSError as error:
            raise CommandError(f"Cannot write {name}: {error.strerror}.") from None
        self.stderr.write(f"Wrote {name}.", style_func=str)


def _campaign(slug: str) -> Campaign:
    slugs = list(models.Campaign.objects.values_list("pk", flat=True))
    if slug not in slugs:
        others = f"There are: {', '.join(slugs)}." if slugs else "This site has none."
        raise CommandError(f"There is no campaign “{excerpt(slug)}”. {others}")
    row = models.Campaign.objects.get(pk=slug)
    if row.data:
        return Campaign.of(row.data)
    try:
        return reading.read(publishing.latest(row))
    except reading.BadCampaign as bad:
        raise CommandError(f"{slug} is only a draft, with mistakes to mend first:\n{bad}") from None
