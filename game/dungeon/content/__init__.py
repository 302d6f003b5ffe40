"""The content that a new site starts with."""
