from game.duel.admin import balance, cards, deck, matches, named_decks, settings

__all__ = ["balance", "cards", "deck", "matches", "named_decks", "settings"]
