"""The duel itself. Nothing here knows Django, a socket or a clock."""
