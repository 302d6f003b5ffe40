"""Seeded bots that play Adventure by its real rules, to measure its balance."""
