"""Changing a player from outside their room.

A seated player lives in their room's memory, and its next save would undo a direct write.
"""

from uuid import uuid4

from django.db import transaction

from game.core.contract import Json
from game.rooms import records
from game.rooms.database import AWAY
from game.rooms.games import registry
from game.rooms.models import Letter


@transaction.atomic
def post(game: str, player_id: int, body: Json, key: str | None = None) -> None:
    """Have `body` applied exactly once: now, or by the player's room within a second or two.

    Posting a `key` for a second time does nothing.
    """
    defaults = {"game": game, "player_id": player_id, "body": body}
    Letter.objects.get_or_create(key=key or uuid4().hex, defaults=defaults)
    forward(game, player_id)


@transaction.atomic
def forward(game: str, player_id: int) -> str | None:
    """Apply an unseated player's letters. For a seated one, return the room that has to."""
    records.lock_player(player_id)
    if room_id := records.room_of(game, player_id):
        return room_id
    for letter_id, _, body in records.letters_for(game, [player_id]):
        try:
            # A savepoint, since the transaction may be a room's, with other players' rewards.
            with transaction.atomic():
                registry[game].deliver(player_id, body)
        except AWAY:
            raise
        except Exception as error:
            records.set_aside(letter_id, error)
        else:
            records.mark_applied(letter_id)
    return None
