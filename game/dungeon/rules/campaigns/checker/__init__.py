"""Plays a campaign in the abstract, over every choice. `report.check` is the way in."""
