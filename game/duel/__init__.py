"""BattleScript: a card duel for two, with spectators."""
