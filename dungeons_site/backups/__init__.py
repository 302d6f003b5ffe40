"""A whole site as one file, which either database and any later release can read.

Rows are streamed through a format of our own, because the alternatives fall short:

- Django's `loaddata` saves row by row, which takes hours for ten years of play, and fits only
  today's models. `dumpdata` cuts times to milliseconds.
- SQLite's `VACUUM INTO` is no faster once its copy is compressed. It needs room for a second
  database, and writes it in a burst that delays the server's commits.
- `pg_dump` is an outside program, and SQLite cannot read its output.
"""
