"""Classic's rules: minions stand still, and fighters on one tile trade blows."""
