"""Parties, friends and whispers. They belong to the site, and know no game."""
