from game.dungeon import loading


def of(player_id: int) -> str:
    """The name of the art that stands for a player in every game: their hero's look."""
    return f"heroes/{loading.hero_row(player_id).look}"
