from pathlib import Path
from typing import Any

from dungeons_site.management.campaign_files import CampaignFileCommand, proved


class Command(CampaignFileCommand):
    help = "Prove that a campaign can be finished, or print a line for each fault."

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        _imported, checked = self.prove(file)
        self.stdout.write(proved(checked))
