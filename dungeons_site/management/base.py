"""What the site's commands share."""

import sys
from typing import Any, NoReturn

from django.core.management import BaseCommand, CommandParser

from dungeons_site import locks, migrating


class SiteCommand(BaseCommand):
    """Works on a fresh data folder, and answers bad input with one line and status 1."""

    requires_system_checks = []

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        def refuse(message: str) -> NoReturn:
            sys.exit(f"{subcommand}: {message}")

        parser = super().create_parser(prog_name, subcommand, **kwargs)
        parser.error = refuse  # type: ignore[method-assign]
        return parser

    def prepare_database(self) -> None:
        """Migrate, which also loads any starting content that has never been loaded."""
        with locks.preparing():
            migrating.migrate(alone=locks.nobody_serves)
