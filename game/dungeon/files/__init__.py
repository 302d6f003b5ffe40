"""Import and export of maps and items."""
