from game.forest.admin import content, runs

__all__ = ["content", "runs"]
