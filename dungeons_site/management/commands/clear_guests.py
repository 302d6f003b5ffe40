from typing import Any

from accounts.guests import IDLE
from dungeons_site.management.base import SiteCommand
from game.lobby.clearing import clear_batch


class Command(SiteCommand):
    help = f"Delete the guests who have not been seen for {IDLE.days} days."

    def handle(self, *args: Any, **options: Any) -> None:
        self.prepare_database()
        self.stdout.write(f"Guests cleared: {sum(iter(clear_batch, 0))}.")
