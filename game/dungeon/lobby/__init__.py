"""The Dungeon's part of the lobby."""
