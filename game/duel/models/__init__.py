from game.duel.models.content import Balance, Card, Deck, DuelSettings, Simulation
from game.duel.models.play import Match, Participant, Rating, Step

__all__ = [
    "Balance",
    "Card",
    "Deck",
    "DuelSettings",
    "Match",
    "Participant",
    "Rating",
    "Simulation",
    "Step",
]
