"""Players, their logins and their tokens. Nothing here knows of any game."""
