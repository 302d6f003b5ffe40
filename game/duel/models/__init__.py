from game.duel.models.content import Card, Deck, DuelSettings, Simulation
from game.duel.models.play import Match, Participant, Rating, Step

__all__ = ["Card", "Deck", "DuelSettings", "Match", "Participant", "Rating", "Simulation", "Step"]
