"""Bots that play over real sockets, and a temporary site for them to play on."""
