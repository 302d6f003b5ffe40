"""Tells a player's open pages that a game has something to show, such as a new card."""

from game.lobby import parts
from game.parties import changes
from game.parties.models import Change


def changed(player_id: int) -> None:
    """Call it in any transaction that changes the answer of a `LobbyPart.has_news`."""
    changes.note([player_id], Change.NEWS)


def games_with(player_id: int) -> list[str]:
    return [name for name, part in parts.registry.items() if part.has_news(player_id)]
