from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser
from django.db import transaction

from dungeons_site.management.campaign_files import CampaignFileCommand, proved
from game.dungeon.campaigns import publishing, wording
from game.dungeon.campaigns.checking import Checked
from game.dungeon.files.campaigns.importing import Imported
from game.dungeon.models import CampaignDraft
from game.workshop.files import BadFile


class Command(CampaignFileCommand):
    help = "Check a campaign and publish it. One that fails the checker changes nothing."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--dry-run", action="store_true", help="only check and report")

    def handle(self, *args: Any, file: Path, dry_run: bool, **options: Any) -> None:
        imported, checked = self.prove(file)
        slug = checked.story.slug
        if checked.story.edition == checked.replaces:
            outcome = [f"This version of {slug} is published already. Nothing was changed."]
        elif dry_run:
            what = "replace the published" if checked.replaces else "publish"
            outcome = [f"It would {what} {slug}. Nothing was changed."]
        else:
            try:
                outcome = _publish(imported, checked)
            except BadFile as error:
                raise CommandError(error) from None
        for line in proved(checked), *map(wording.rename, checked.renames), *outcome:
            self.stdout.write(line)


@transaction.atomic
def _publish(imported: Imported, checked: Checked) -> list[str]:
    had_draft = CampaignDraft.objects.filter(campaign=checked.story.slug).exists()
    imported.store_pictures()
    version = publishing.publish(checked)
    aside = ["The campaign's draft was set aside among its versions."] if had_draft else []
    return [*aside, f"Published {checked.story.slug} as version {version.number}."]
