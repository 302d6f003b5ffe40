from game.dungeon.admin import campaigns, catalog, kinds, maps, numbers, play

__all__ = ["campaigns", "catalog", "kinds", "maps", "numbers", "play"]
