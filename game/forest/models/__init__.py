from game.forest.models.content import Ability, Enemy, ForestSettings, Level
from game.forest.models.play import Run, Runner, Snapshot

__all__ = ["Ability", "Enemy", "ForestSettings", "Level", "Run", "Runner", "Snapshot"]
