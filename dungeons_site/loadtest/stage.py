"""Fills a temporary site's database. It runs in a process that has that site's settings."""

import sys

import msgspec
from django.core.management import call_command
from django.db import transaction

from accounts.models import Player, Token
from dungeons_site.loadtest.bots.notes import Account
from dungeons_site.loadtest.site import Scene
from game.core.contract import Json
from game.dungeon import loading
from game.dungeon.campaigns import checking
from game.dungeon.campaigns import publishing as campaigns
from game.dungeon.looks import LOOKS
from game.dungeon.maps import publishing
from game.dungeon.maps.blueprint import Blueprint
from game.dungeon.models import DEFAULT_MAP, Hero, Number
from game.dungeon.rules.campaigns.document import Campaign
from game.dungeon.rules.fighters import full_points
from game.parties.models import Party


def publish(campaign: Json) -> None:
    campaigns.publish(checking.check(Campaign.of(campaign)))


def main() -> None:
    """Reads a `Scene`, and prints its accounts."""
    scene = msgspec.json.decode(sys.stdin.read(), type=Scene)
    call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    with transaction.atomic():
        for name, value in scene.numbers.items():
            Number.objects.filter(name=name).update(value=value)
        # Twice, since a link to a map that is not there yet is left out.
        for slug, fields in [*scene.maps.items()] * 2:
            publishing.publish(slug, Blueprint.read(fields))
        hero = {
            "map_id": next(iter(scene.maps), DEFAULT_MAP),
            "level": scene.level,
            "experience": loading.tuning().experience_for(scene.level),
            "health": full_points(scene.level),
            "mana": full_points(scene.level),
        }
        accounts = []
        for number in range(scene.players):
            player = Player.objects.create_user(f"bot{number}")
            Hero.objects.create(player=player, look=next(iter(LOOKS)), **hero)
            accounts.append(Account(player.pk, player.username, Token.issue(player, "loadtest")))
        if scene.party:
            party = Party.objects.create()
            for number in scene.party:
                party.members.create(player_id=accounts[number].id, leads=number == scene.party[0])
    for campaign in scene.campaigns:
        publish(campaign)
    print(msgspec.json.encode(accounts).decode())
