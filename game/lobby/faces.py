"""How a player appears in a list."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from accounts.models import Player


class Face(NamedTuple):
    id: int | None = None
    """None for an account that has been deleted."""
    name: str = ""
    look: str | None = None
    level: int | None = None
    is_bot: bool = False


def faces(player_ids: Iterable[int | None]) -> defaultdict[int | None, Face]:
    players = Player.objects.filter(pk__in={it for it in player_ids if it}, closed_at=None)
    rows = players.values_list("pk", "username", "hero__look", "hero__level", "is_bot")
    return defaultdict(Face, {row[0]: Face(*row) for row in rows})
