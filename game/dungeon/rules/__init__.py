"""The Dungeon's rules. Time and randomness are handed in; `game.Dungeon` is the entry point."""
