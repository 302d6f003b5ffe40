"""The Forest: Red Hood against the wolves, over six levels."""
