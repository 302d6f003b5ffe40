from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import CommandError, CommandParser
from django.db import transaction

from accounts.models import Player, Token
from accounts.names import tidy
from dungeons_site.management.base import SiteCommand


class Command(SiteCommand):
    help = "Print NAME TOKEN for each name, creating an account with no password if need be."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("names", nargs="+", metavar="NAME")

    def handle(self, *args: Any, names: list[str], **options: Any) -> None:
        self.prepare_database()
        with transaction.atomic():
            players = [_find_or_create(name) for name in names]
            secrets = [Token.issue(player, "Made on the command line") for player in players]
        for name, secret in zip(names, secrets, strict=True):
            self.stdout.write(f"{name} {secret}")


def _find_or_create(name: str) -> Player:
    if len(name.split()) != 1 or not name.isprintable():
        raise CommandError(f"{name!a}: A name here has no spaces. Write _ for each.")
    if player := Player.named(name):
        return player
    try:
        Player.check_name(tidy(name))
    except ValidationError as error:
        raise CommandError(f"{name!a}: {error.messages[0]}") from None
    return Player.objects.create_user(tidy(name))
