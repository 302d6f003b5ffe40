"""The cards and the deck that a site starts with."""
