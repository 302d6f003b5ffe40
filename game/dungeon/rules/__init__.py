"""The rules of the Dungeon. Time and randomness are handed in; `game.Dungeon` is the way in."""
