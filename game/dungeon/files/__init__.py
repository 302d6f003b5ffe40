"""Maps and items as files that people bring and take away."""
