"""The home page, profiles, and whatever joins accounts to games."""
