"""The games, the room runtime that they share, and the lobby that joins them."""
