"""The pages and account chores that all games share. Each game registers its part: see `parts`."""
