"""The Dungeon, as registered with the room runtime."""

import secrets

import msgspec
from django.db.models import Count

from game.core.contract import Json
from game.dungeon import delivery, loading, models, saved
from game.dungeon.rules import effects, travel
from game.dungeon.rules.commands import COMMANDS
from game.dungeon.rules.fighters import SLOTS
from game.dungeon.store import RealmStore
from game.rooms.games import GameType
from game.rooms.models import Room, Seat
from game.rooms.storage.effects import send


class DungeonType(GameType):
    name = "dungeon"
    slots = SLOTS
    commands = COMMANDS

    def store(self, room_id: str) -> RealmStore:
        return RealmStore(room_id)

    def pick_room(self, player_id: int) -> str:
        """Of equally full realms, the one where the hero may have left things."""
        hero = loading.hero_row(player_id)
        return pick_realm(str(hero.map_id), tie_break=hero.realm_id)

    def pick_onward(self, seat: Seat, destination: str) -> str:
        """Where the hero's realm-mates went, or else the realm that the hero came from."""
        mates = Seat.objects.filter(came_from=seat.room_id).order_by("pk")
        wishes = [*mates.values_list("room_id", flat=True), seat.came_from_id]
        with_room = _realms_with_room(destination)
        return next((it for it in wishes if it and it in with_room), "") or pick_realm(destination)

    def check_entry(self, room_id: str, player_id: int, watch: bool) -> None:
        """A link is no way around the stairs' minimum level."""
        the_map = models.Map.objects.get(realm=room_id)
        hero = models.Hero.objects.filter(pk=player_id).first() or models.Hero()
        if not watch and hero.map_id != the_map.pk:
            travel.need_level(hero.level, the_map.entry_level)

    def deliver(self, player_id: int, effect: Json) -> None:
        delivery.deliver(player_id, effects.read(effect))

    def content_revision(self) -> int:
        return models.Revision.current()


def _realms_with_room(map_slug: str) -> dict[str, int]:
    """Oldest first, each with its number of heroes."""
    realms = models.Realm.objects.filter(map=map_slug).annotate(heroes=Count("room__seats"))
    with_room = realms.filter(heroes__lt=SLOTS).order_by("room__created_at")
    return dict(with_room.values_list("pk", "heroes"))


def pick_realm(map_slug: str, tie_break: str | None = None) -> str:
    """The fullest realm with room, or a new one."""
    heroes = _realms_with_room(map_slug)
    best = max(heroes, key=lambda realm: (heroes[realm], realm == tie_break), default=None)
    return best or open_realm(map_slug).room_id


def open_realm(map_slug: str) -> models.Realm:
    """Its room lays it out at the first load."""
    state = msgspec.to_builtins(saved.RealmState(seed=secrets.token_hex(16)))
    room = Room.objects.create(game=DungeonType.name)
    return models.Realm.objects.create(room=room, map_id=map_slug, state=state)


def edit_hero(player_id: int, fields: Json) -> None:
    """Change some of `effects.EDITABLE`, whether or not the hero is playing."""
    send_effect(player_id, effects.Edit(fields))


def send_effect(player_id: int, effect: effects.Effect, key: str | None = None) -> None:
    send(DungeonType.name, player_id, effect.json, key)
