from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import CommandError, CommandParser
from django.db import transaction

from accounts import names as player_names
from accounts.models import Player, Token
from dungeons_site.management.base import SiteCommand


class Command(SiteCommand):
    help = "Print NAME TOKEN for each name, creating an account with no password if need be."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("names", nargs="+", metavar="NAME")

    def handle(self, *args: Any, names: list[str], **options: Any) -> None:
        for name in names:
            try:
                for validate in player_names.validators:
                    validate(Player.normalize_username(name))
            except ValidationError as error:
                raise CommandError(f"{name!a}: {error.messages[0]}") from None
        self.prepare_database()
        with transaction.atomic():
            players = [Player.named(name) or Player.objects.create_user(name) for name in names]
            secrets = [Token.issue(player, "Made on the command line") for player in players]
        for name, secret in zip(names, secrets, strict=True):
            self.stdout.write(f"{name} {secret}")
