"""Settings, routes, and all that is particular to a server."""
