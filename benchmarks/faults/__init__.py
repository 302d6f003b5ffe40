"""Bots play on two processes while things break. Then the database is held to their record."""
