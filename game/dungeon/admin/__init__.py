from game.dungeon.admin import kinds, maps, numbers, play

__all__ = ["kinds", "maps", "numbers", "play"]
