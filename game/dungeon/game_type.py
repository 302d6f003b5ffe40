"""The Dungeon, as registered with the room runtime."""

import secrets

import msgspec
from django.db.models import Count

from game.core.contract import Json
from game.dungeon import loading, models, saved
from game.dungeon.rules import edits
from game.dungeon.rules.commands import COMMANDS
from game.dungeon.rules.fighters import SLOTS
from game.dungeon.store import RealmStore
from game.rooms import inbox
from game.rooms.games import GameType
from game.rooms.models import Room


class DungeonType(GameType):
    name = "dungeon"
    slots = SLOTS
    commands = COMMANDS

    def store(self, room_id: str) -> RealmStore:
        return RealmStore(room_id)

    def pick_room(self, player_id: int) -> str:
        """The fullest realm with room. Of equals, the one where the hero may have left things."""
        hero = loading.hero_row(player_id)
        realms = models.Realm.objects.filter(map=hero.map_id).annotate(heroes=Count("room__seats"))
        candidates = realms.filter(heroes__lt=SLOTS).order_by("room__created_at")
        best = max(
            candidates.values_list("pk", "heroes"),
            key=lambda realm: (realm[1], realm[0] == hero.realm_id),
            default=None,
        )
        return best[0] if best else open_realm(str(hero.map_id)).room_id

    def deliver(self, player_id: int, letter: Json) -> None:
        hero = loading.hero(player_id)
        edits.edit_hero(hero, letter, loading.tuning())
        columns = {name: getattr(hero, name) for name in edits.EDITABLE}
        models.Hero.objects.filter(pk=player_id).update(**columns)

    def content_revision(self) -> int:
        return models.Revision.objects.values_list("number", flat=True).first() or 0


def open_realm(map_slug: str) -> models.Realm:
    """Its room lays it out at the first load."""
    state = msgspec.to_builtins(saved.RealmState(seed=secrets.token_hex(16)))
    room = Room.objects.create(game=DungeonType.name)
    return models.Realm.objects.create(room=room, map_id=map_slug, state=state)


def edit_hero(player_id: int, fields: Json) -> None:
    """Change some of `edits.EDITABLE`, whether or not the hero is playing."""
    inbox.post(DungeonType.name, player_id, edits.edit_letter(fields))
