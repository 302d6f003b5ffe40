"""A player's face in every game is their hero's. The settings name both functions."""

from django.db.models import QuerySet

from accounts.models import Player
from game.dungeon import loading
from game.lobby.faces import Face


def of(player_id: int) -> str:
    """An SVG in static/art/, without its suffix."""
    return f"heroes/{loading.hero_row(player_id).look}"


def faces(players: QuerySet[Player]) -> list[Face]:
    rows = players.values_list("pk", "username", "is_bot", "hero__look", "hero__level")
    return [
        Face(pk, name, is_bot, f"heroes/{look}" if look else "icons/heroes", level or 1)
        for pk, name, is_bot, look, level in rows
    ]
