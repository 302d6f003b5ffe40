from typing import Any

from dungeons_site.management.base import SiteCommand
from dungeons_site.protocol import schema_text


class Command(SiteCommand):
    help = "Print the JSON Schema of the games' socket messages."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(schema_text())
