from game.duel.admin import balance, cards, deck, matches, settings

__all__ = ["balance", "cards", "deck", "matches", "settings"]
