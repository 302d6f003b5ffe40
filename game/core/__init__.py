"""What a game and a room agree on. No Django here."""
