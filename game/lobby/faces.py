"""How a player appears in a list."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.conf import settings
from django.utils.module_loading import import_string

from accounts.models import Player


class Face(NamedTuple):
    id: int | None = None
    """None for an account that has been deleted."""
    name: str = ""
    is_bot: bool = False
    portrait: str = ""
    """An SVG in static/art/, without its suffix."""
    level: int = 1


def faces(player_ids: Iterable[int | None]) -> defaultdict[int | None, Face]:
    players = Player.objects.filter(pk__in={it for it in player_ids if it}, closed_at=None)
    return defaultdict(Face, {it.id: it for it in import_string(settings.FACES_OF)(players)})
