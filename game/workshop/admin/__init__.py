from game.workshop.admin import uploaded

__all__ = ["uploaded"]
