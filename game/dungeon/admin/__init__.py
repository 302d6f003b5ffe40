from game.dungeon.admin import catalog, kinds, maps, numbers, play

__all__ = ["catalog", "kinds", "maps", "numbers", "play"]
