"""The site's languages: the catalogs of its own words, and the phrasebook for content."""
