"""The enemies, abilities and levels that a site starts with."""
