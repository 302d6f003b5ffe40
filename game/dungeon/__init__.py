"""The Dungeon: nine heroes on a shared map."""
