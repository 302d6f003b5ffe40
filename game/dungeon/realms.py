"""Which realm of a map a hero goes to."""

import secrets
from collections.abc import Sequence

import msgspec
from django.db.models import Count, Q

from game.core.contract import Refusal
from game.dungeon import models, saved
from game.dungeon.rules.fighters import SLOTS
from game.parties.membership import mates_of
from game.rooms.models import Room, Seat
from game.rooms.storage import seating

GAME = "dungeon"


def pick_realm(
    map_slug: str, player_id: int, wishes: Sequence[str | None] = (), last: str | None = None
) -> str:
    """Where the hero's leader or party is, or else the first of `wishes`, if that is open to it.

    Failing those, the fullest that is, of equals `last`, or a new one. A realm is open if it has
    room, and on a private map only if it is the party's.
    """
    seating.lock_seating()  # Or two of a party who come at once would each open a realm.
    mates = mates_of(player_id)
    realms = models.Realm.objects.filter(map=map_slug)
    if private := models.Map.everything.filter(pk=map_slug, shared=False).exists():
        realms = realms.filter(pk__in=realms.filter(_belongs_to([player_id, *mates])))
    counted = realms.annotate(heroes=Count("room__seats")).filter(heroes__lt=SLOTS)
    heroes = dict(counted.order_by("room__created_at").values_list("pk", "heroes"))
    rooms = dict(Seat.objects.filter(game=GAME, player__in=mates).values_list("player", "room"))
    wishes = [*map(rooms.get, mates), *wishes]
    wished = next((it for it in wishes if it and it in heroes), None)
    fullest = max(heroes, key=lambda realm: (heroes[realm], realm == last), default=None)
    return wished or fullest or open_realm(map_slug, player_id if private else None).room_id


def check_private(realm_id: str, player_id: int) -> None:
    allowed = Q(map__shared=True) | _belongs_to([player_id, *mates_of(player_id)])
    if not models.Realm.objects.filter(allowed, pk=realm_id).exists():
        raise Refusal("private_realm", "This realm belongs to another party.")


def open_realm(map_slug: str, opened_by: int | None = None) -> models.Realm:
    """Its room lays it out at the first load."""
    state = msgspec.to_builtins(saved.RealmState(seed=secrets.token_hex(16)))
    room = Room.objects.create(game=GAME)
    return models.Realm.objects.create(
        room=room, map_id=map_slug, state=state, opened_by_id=opened_by
    )


def _belongs_to(party: list[int]) -> Q:
    """One of them is in it. Or it is empty, and one of them opened it or was last in it."""
    theirs = Q(opened_by__in=party) | Q(hero__in=party)
    return Q(room__seats__player__in=party) | (Q(room__seats=None) & theirs)
