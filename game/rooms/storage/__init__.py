"""The runtime's side of the database. All but `database` and `heartbeat` run on its threads."""
