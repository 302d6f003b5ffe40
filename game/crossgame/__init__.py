"""What joins the games: the hero as each player's face, rewards, wagers and shared achievements."""
