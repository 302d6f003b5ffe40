"""A whole site as one file, which either database and any later release can read."""
