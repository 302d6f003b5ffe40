"""Challenge links. Nothing is stored until two players have opened the same one."""

import re
import secrets
from datetime import timedelta
from typing import get_args

from django.utils import timezone

from game.duel.rules.commands import Format
from game.duel.rules.pairing import HALL, Wish
from game.rooms.models import Seat

LIFETIME = timedelta(days=1)
_DATED = re.compile(r"[0-9a-f]{12}-([0-9a-f]{8})")


def new_code() -> str:
    """It ends with the time at which it was made."""
    return f"{secrets.token_hex(6)}-{int(timezone.now().timestamp()):08x}"


def has_expired(code: str) -> bool:
    """A code that a player or a bot made up has no time, and never does."""
    dated = _DATED.fullmatch(code)
    return bool(dated and int(dated[1], 16) < (timezone.now() - LIFETIME).timestamp())


def is_awaited(code: str, player_id: int) -> bool:
    """Whether another player is waiting in the hall with this code."""
    destinations = [Wish(it, code).destination for it in get_args(Format)]
    waiting = Seat.objects.filter(room=HALL, destination__in=destinations)
    return waiting.exclude(player=player_id).exists()
