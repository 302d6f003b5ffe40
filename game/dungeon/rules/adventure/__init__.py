"""Adventure's rules: monsters that act, classes, bosses, gear and gold."""
