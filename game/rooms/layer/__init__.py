"""A channel layer backend. Any other works in its place, more slowly."""
