from game.duel.models.content import Balance, Card, Deck, DuelSettings, Simulation
from game.duel.models.decks import (
    BroughtDeck,
    KillCount,
    Opponent,
    OwnedCard,
    PlayerDeck,
    ReadyDeck,
)
from game.duel.models.play import Match, Participant, Rating, Step
from game.duel.models.tournaments import Entrant, Table, Tournament

__all__ = [
    "Balance",
    "BroughtDeck",
    "Card",
    "Deck",
    "DuelSettings",
    "Entrant",
    "KillCount",
    "Match",
    "Opponent",
    "OwnedCard",
    "Participant",
    "PlayerDeck",
    "Rating",
    "ReadyDeck",
    "Simulation",
    "Step",
    "Table",
    "Tournament",
]
