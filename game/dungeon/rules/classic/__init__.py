"""Classic combat: fighters on one tile trade blows until one dies or walks off."""
