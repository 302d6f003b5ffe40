from game.duel.admin import balance, cards, deck, matches, named_decks, settings, tournaments

__all__ = ["balance", "cards", "deck", "matches", "named_decks", "settings", "tournaments"]
