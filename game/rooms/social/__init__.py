"""Chat and moderation."""
