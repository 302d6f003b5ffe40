"""Trying a blueprint in a private realm. It is a game of its own, so the real hero stays put."""

from django.db import transaction
from django.urls import reverse

from accounts.models import Player
from game.core.contract import Refusal
from game.core.dice import Dice
from game.dungeon import loading, models
from game.dungeon.game_type import DungeonType
from game.dungeon.maps.blueprint import Blueprint
from game.dungeon.maps.surroundings import neighbours
from game.dungeon.rules.adventure.things import Chest, Door
from game.dungeon.rules.fighters import Hero
from game.dungeon.rules.kinds import Content
from game.dungeon.rules.playtest import Playtest
from game.dungeon.rules.realm import Realm, Unsaved
from game.rooms.games import GameType, Store
from game.rooms.models import Room


@transaction.atomic
def start(slug: str, blueprint: Blueprint, tester: Player, level: int, look: str = "") -> str:
    """Returns the path of its page. The tester's earlier ones go, unless they are in use."""
    blueprint.check_playable()
    Room.objects.filter(playtest__tester=tester, seats=None).delete()
    room = Room.objects.create(game=PlaytestType.name)
    models.Playtest.objects.create(
        room=room, tester=tester, slug=slug, blueprint=blueprint.json, level=level, look=look
    )
    return reverse("playtest", args=[room.pk])


class PlaytestStore(Store):
    """It saves nothing, so every load starts afresh."""

    _realm: Realm

    def __init__(self, room_id: str) -> None:
        self._row = models.Playtest.objects.get(pk=room_id)

    def load(self, slots: dict[int, int], now: float) -> Playtest:
        self._realm = Realm(self._row.pk, self.load_content(), Dice(str(now)), now)
        game = Playtest(self._realm)
        self.seat(game, slots)
        return game

    def load_player(self, player_id: int) -> Hero:
        real, row = loading.hero_row(player_id), self._row
        hero = Hero(player_id, real.player.username, row.look or real.look, row.slug, row.level)
        hero.progress.keys = self._keys_from_other_maps()
        return hero

    def load_content(self) -> Content:
        return loading.content_of(self._row.slug, Blueprint.read(self._row.blueprint))

    def changes(self) -> None:
        self._realm.unsaved = Unsaved()

    def _keys_from_other_maps(self) -> list[str]:
        """Those that this map's doors need, and that the tester cannot go and fetch."""
        things = Blueprint.read(self._row.blueprint).things
        needed = {it.key for it in things if isinstance(it, Door)}
        needed -= {it.key for it in things if isinstance(it, Chest)}
        held = {key for it in neighbours(self._row.slug).values() for key in it.keys}
        return sorted(needed & held)


class PlaytestType(GameType):
    name = "playtest"
    slots = DungeonType.slots
    commands = DungeonType.commands

    def store(self, room_id: str) -> PlaytestStore:
        return PlaytestStore(room_id)

    def pick_room(self, player_id: int) -> str:
        raise Refusal("no_such_realm", "A play-test is started in the map editor.")

    def check_entry(self, room_id: str, player_id: int, watch: bool) -> None:
        if not models.Playtest.objects.filter(pk=room_id, tester=player_id).exists():
            raise Refusal("no_such_realm", "There is no such realm.")

    def content_revision(self) -> int:
        return models.Revision.current()
