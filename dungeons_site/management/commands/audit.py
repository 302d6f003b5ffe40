from typing import Any

from django.core.management import CommandError

from dungeons_site.management.base import SiteCommand
from game.dungeon.audit import MOST_FAULTS, audit


class Command(SiteCommand):
    help = "Check that each item is in one place, and that items and gold match their ledgers."

    def handle(self, *args: Any, **options: Any) -> None:
        self.prepare_database()
        items, faults = audit()
        for fault in faults:
            self.stdout.write(fault)
        if len(faults) == MOST_FAULTS:
            raise CommandError(f"Stopped after the first {MOST_FAULTS} faults.")
        if faults:
            raise CommandError(f"Faults found: {len(faults)}, in {items} items.")
        self.stdout.write(f"Each of {items} items is in one place and agrees with the ledger.")
        self.stdout.write("Every hero's gold agrees with its ledger.")
