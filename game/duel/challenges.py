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
_DATED = re.compile(r"(?:(?P<format>constructed|draft)-)?[0-9a-f]{12}-(?P<time>[0-9a-f]{8})")


def new_code(format: str = "classic") -> str:
    """It begins with its format, unless that is Classic, and ends with the time it was made."""
    prefix = f"{format}-" if format in ("constructed", "draft") else ""
    return f"{prefix}{secrets.token_hex(6)}-{int(timezone.now().timestamp()):08x}"


def format_of(code: str) -> str:
    """A code that a player or a bot made up opens Classic."""
    dated = _DATED.fullmatch(code)
    return (dated and dated["format"]) or "classic"


def has_expired(code: str) -> bool:
    """A code that a player or a bot made up has no time, and never does."""
    dated = _DATED.fullmatch(code)
    return bool(dated and int(dated["time"], 16) < (timezone.now() - LIFETIME).timestamp())


def is_awaited(code: str, player_id: int) -> bool:
    """Whether another player is waiting in the hall with this code."""
    destinations = [Wish(it, code).destination for it in get_args(Format)]
    waiting = Seat.objects.filter(room=HALL, destination__in=destinations)
    return waiting.exclude(player=player_id).exists()
