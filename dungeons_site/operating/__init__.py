"""What a site needs to be run for others: a proxy before it, probes, logs, and outages."""
