"""The duel's part of the lobby."""
