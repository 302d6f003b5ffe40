"""The Forest's part of the lobby."""
