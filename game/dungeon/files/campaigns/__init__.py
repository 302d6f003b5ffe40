"""Campaigns from and to files: TOML, alone or in a zip with pictures and translations."""
