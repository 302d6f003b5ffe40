"""The two servers that `serve` can run, and what makes them behave alike."""
