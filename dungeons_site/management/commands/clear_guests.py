import time
from typing import Any

from accounts.guests import IDLE
from dungeons_site.management.base import SiteCommand
from game.lobby import clearing, deletion


class Command(SiteCommand):
    help = (
        f"Delete guests who have been away for a year, or {IDLE.days} days if they hardly played."
    )

    def handle(self, *args: Any, **options: Any) -> None:
        self.prepare_database()
        cleared = 0
        while clearing.due().exists():
            cleared += clearing.clear_batch()
            time.sleep(deletion.PAUSE)
        self.stdout.write(f"Guests cleared: {cleared}.")
