"""The Dungeon, as registered with the room runtime."""

from collections.abc import Collection
from typing import Any

from game.core.contract import Json
from game.dungeon import delivery, loading, models, realms
from game.dungeon.campaigns import entry
from game.dungeon.rules import effects, travel
from game.dungeon.rules.fighters import SLOTS
from game.dungeon.rules.game import COMMANDS
from game.dungeon.store import RealmStore
from game.parties.membership import party_of
from game.rooms.games import GameType
from game.rooms.models import Seat
from game.rooms.storage.effects import send


class DungeonType(GameType):
    name = realms.GAME
    slots = SLOTS
    commands = COMMANDS

    def store(self, room_id: str) -> RealmStore:
        return RealmStore(room_id)

    def pick_room(self, player_id: int) -> str:
        """Of equally full realms, the one where the hero may have left things."""
        hero = loading.hero_row(player_id)
        return realms.pick_realm(str(hero.map_id), player_id, last=hero.realm_id)

    def pick_onward(self, seat: Seat, destination: str) -> str:
        """Where the hero's realm-mates went, or else the realm that the hero came from."""
        mates = Seat.objects.filter(came_from=seat.room_id).order_by("pk")
        wishes = [*mates.values_list("room_id", flat=True), seat.came_from_id]
        return realms.pick_realm(entry.or_refuge(destination), seat.player_id, wishes)

    def check_entry(self, room_id: str, player_id: int, watch: bool) -> None:
        """A link is no way around the stairs' minimum level."""
        the_map = models.Map.everything.get(realm=room_id)
        hero = models.Hero.objects.filter(pk=player_id).first() or models.Hero()
        if not watch and hero.map_id != the_map.pk:
            travel.need_level(hero.level, the_map.entry_level)
            if the_map.campaign:
                entry.check(the_map, player_id)
        if not watch:
            realms.check_private(room_id, player_id)

    def deliver(self, player_id: int, effect: Json) -> None:
        delivery.deliver(player_id, effects.read(effect))

    def content_revision(self) -> int:
        return models.Revision.current()


def edit_hero(player_id: int, fields: Json) -> None:
    """Change some of `effects.EDITABLE`, whether or not the hero is playing."""
    send_effect(player_id, effects.Edit(fields))


def tell_of_party(player_ids: Collection[int], **signal: Any) -> None:
    """A hero who is in no realm reads its party when it next arrives in one."""
    seats = Seat.objects.filter(game=DungeonType.name, player__in=player_ids)
    for player_id in seats.values_list("player", flat=True):
        send_effect(player_id, effects.PartyChanged(party_of(player_id)))


def send_effect(player_id: int, effect: effects.Effect, key: str | None = None) -> None:
    send(DungeonType.name, player_id, effect.json, key)
