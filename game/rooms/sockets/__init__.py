"""One connection: who it is, its session in a room, and the way out to it."""
