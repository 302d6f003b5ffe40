"""Swiss tournaments. docs/tournaments.md says how one runs."""
