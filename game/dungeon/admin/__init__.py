from game.dungeon.admin import kinds, maps, numbers, play, uploaded

__all__ = ["kinds", "maps", "numbers", "play", "uploaded"]
