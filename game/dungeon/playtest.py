"""Trying a blueprint in a private realm. It is a game of its own, so the real hero stays put."""

from dataclasses import replace

import msgspec
from django.db import transaction
from django.urls import reverse

from accounts.models import Player
from game.core.contract import Refusal
from game.core.dice import Dice
from game.dungeon import loading, models, saved
from game.dungeon.game_type import DungeonType
from game.dungeon.maps.blueprint import Blueprint
from game.dungeon.maps.surroundings import neighbours
from game.dungeon.rules.adventure.things import Chest, Door
from game.dungeon.rules.campaigns import content
from game.dungeon.rules.campaigns.document import Campaign
from game.dungeon.rules.campaigns.script import Variable
from game.dungeon.rules.campaigns.story import Story
from game.dungeon.rules.fighters import Hero
from game.dungeon.rules.kinds import Content
from game.dungeon.rules.playtest import CampaignPlaytest, Playtest
from game.dungeon.rules.realm import Realm, Unsaved
from game.rooms.games import GameType, Store
from game.rooms.models import Room


@transaction.atomic
def start(slug: str, blueprint: Blueprint, tester: Player, level: int, look: str = "") -> str:
    """Returns the path of its page."""
    blueprint.check_playable()
    room = open_room(tester)
    models.Playtest.objects.create(
        room=room, tester=tester, slug=slug, blueprint=blueprint.json, level=level, look=look
    )
    return reverse("playtest", args=[room.pk])


def open_room(tester: Player) -> Room:
    """The tester's earlier ones go, unless they are in use."""
    Room.objects.filter(playtest__tester=tester, seats=None).delete()
    return Room.objects.create(game=PlaytestType.name)


class PlaytestStore(Store):
    """It saves nothing, so every load starts afresh."""

    _realm: Realm

    def __init__(self, row: models.Playtest) -> None:
        self._row = row

    def load(self, slots: dict[int, int], now: float) -> Playtest:
        self._realm = Realm(self._row.pk, self.load_content(), Dice(str(now)), now)
        game = Playtest(self._realm)
        self.seat(game, slots)
        return game

    def load_player(self, player_id: int) -> Hero:
        hero = self._new_hero(player_id)
        hero.progress.keys = self._keys_from_other_maps()
        return hero

    def load_content(self) -> Content:
        return loading.content_of(self._row.slug, Blueprint.read(self._row.blueprint))

    def changes(self) -> None:
        self._realm.unsaved = Unsaved()

    def _new_hero(self, player_id: int) -> Hero:
        real, row = loading.hero_row(player_id), self._row
        return Hero(player_id, real.player.username, row.look or real.look, row.slug, row.level)

    def _keys_from_other_maps(self) -> list[str]:
        """Those that this map's doors need, and that the tester cannot go and fetch."""
        things = Blueprint.read(self._row.blueprint).things
        needed = {it.key for it in things if isinstance(it, Door)}
        needed -= {it.key for it in things if isinstance(it, Chest)}
        held = {key for it in neighbours(self._row.slug).values() for key in it.keys}
        return sorted(needed & held)


class CampaignTrialStore(PlaytestStore):
    """The campaign's maps take turns in the one realm."""

    def __init__(self, row: models.Playtest) -> None:
        super().__init__(row)
        self._trial = msgspec.convert(row.campaign, saved.CampaignTrial)
        self._story = Story(Campaign.of(self._trial.campaign))

    def load(self, slots: dict[int, int], now: float) -> Playtest:
        self._realm = Realm(self._row.pk, self._content_at(self._row.slug), Dice(str(now)), now)
        values = {Variable(kind, name): value for kind, name, value in self._trial.variables}
        game = CampaignPlaytest(self._realm, self._trial.tile, values)
        self.seat(game, slots)
        return game

    def load_player(self, player_id: int) -> Hero:
        return self._new_hero(player_id)

    def load_content(self) -> Content:
        return self._content_at(self._story.own_maps[self._realm.content.map.slug])

    def _content_at(self, slug: str) -> Content:
        site = replace(loading.for_campaign(self._story), playtest=True)
        return content.on_map(self._story, slug, site)


class PlaytestType(GameType):
    name = "playtest"
    slots = DungeonType.slots
    commands = DungeonType.commands

    def store(self, room_id: str) -> PlaytestStore:
        row = models.Playtest.objects.get(pk=room_id)
        return CampaignTrialStore(row) if row.campaign else PlaytestStore(row)

    def pick_room(self, player_id: int) -> str:
        raise Refusal("no_such_realm", "A play-test is started in the map editor.")

    def check_entry(self, room_id: str, player_id: int, watch: bool) -> None:
        if not models.Playtest.objects.filter(pk=room_id, tester=player_id).exists():
            raise Refusal("no_such_realm", "There is no such realm.")

    def content_revision(self) -> int:
        return models.Revision.current()
