"""Making maps: blueprints, drafts and publishing."""
