"""Measurements, run by hand. README.md here has the methods, docs/performance.md the figures."""
