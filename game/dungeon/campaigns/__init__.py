"""Campaigns as the site stores, publishes and lists them."""
