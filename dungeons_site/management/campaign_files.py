"""What `check_campaign` and `import_campaign` share."""

from pathlib import Path

from django.core.management import CommandError, CommandParser

from dungeons_site.management.base import SiteCommand
from dungeons_site.management.console import speak_utf8
from game.dungeon.campaigns import checking, wording
from game.dungeon.files.campaigns.archive import ARCHIVE_BYTES
from game.dungeon.files.campaigns.importing import Imported, read_file
from game.dungeon.files.reading import excerpt
from game.workshop.files import BadFile


class CampaignFileCommand(SiteCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="a .toml or a .zip")

    def prove(self, file: Path) -> tuple[Imported, checking.Checked]:
        """Prints the notes. Raises `CommandError` with a line for each fault."""
        speak_utf8()
        try:
            with file.open("rb") as source:
                imported = read_file(source.read(ARCHIVE_BYTES + 1))
        except OSError as error:
            name = excerpt(str(file), 300)
            raise CommandError(f"Cannot read {name}: {error.strerror}.") from None
        except BadFile as error:
            raise CommandError(error) from None
        self.prepare_database()
        checked = checking.check(imported.campaign, imported.site())
        findings = checked.report.findings
        for note in (*imported.notes, *(wording.line(it) for it in findings if not it.fault)):
            self.stderr.write(f"Note: {note}", style_func=str)
        if checked.report.verdict != "proved":
            raise CommandError("\n".join(wording.line(it) for it in findings if it.fault))
        return imported, checked


def proved(checked: checking.Checked) -> str:
    it = checked.story.campaign
    counts = f"Maps: {len(it.maps)}, quests: {len(it.quests)}, triggers: {len(it.triggers)}."
    return f"Proved: {it.slug} can always be finished. {counts}"
