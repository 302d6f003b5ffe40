"""Plays part of a card's trial in a worker process, where Django must not be imported."""

from game.duel.deck_simulation import Trial
from game.duel.rules.cards import Card
from game.duel.rules.settings import Settings
from game.duel.simulation import Played


def play(card: Card, pool: list[Card], settings: Settings, seed: str, matches: int) -> list[Played]:
    return list(Trial(card, pool, settings, seed).run(matches, jobs=1))
