"""Fills a new site with the years of play of 50 players, about 467 MB a year.

The site is the data folder FOLDER, on SQLite or on the empty PostgreSQL database that is named.
"""

import argparse
import os
import sys
from pathlib import Path
from time import monotonic

import django


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--years", type=float, default=1)
    parser.add_argument("--postgres", default="", metavar="URL")
    args = parser.parse_args()
    if args.years <= 0:
        parser.error("--years has to be above 0")
    if args.folder.exists() and (args.folder.is_file() or any(args.folder.iterdir())):
        parser.error(f"{args.folder} is not an empty folder")
    os.environ.update(
        DUNGEONS_DATA_DIR=str(args.folder),
        DJANGO_SETTINGS_MODULE="dungeons_site.settings",
        DATABASE_URL=args.postgres,
        REDIS_URL="",
    )
    django.setup()
    from django.core.management import call_command
    from django.db import connection, transaction

    from benchmarks import past_play

    if connection.introspection.table_names():
        sys.exit("The database is not empty.")
    started = monotonic()
    call_command("migrate", verbosity=0)
    sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        if sqlite:
            # A new file needs no journal, and random keys go faster into indexes held in memory.
            for pragma in "journal_mode=OFF", "synchronous=OFF", "cache_size=-1500000":
                cursor.execute(f"PRAGMA {pragma}")
        with transaction.atomic():
            past_play.add(past_play.make_players(), args.years)
        if sqlite:
            cursor.execute("PRAGMA journal_mode=WAL")
            size = Path(connection.settings_dict["NAME"]).stat().st_size
        else:
            cursor.execute("VACUUM ANALYZE")  # As autovacuum would have by now.
            cursor.execute("SELECT pg_database_size(current_database())")
            [size] = cursor.fetchone()
    print(f"{args.years:g} years: {size / 1e6:,.0f} MB, made in {monotonic() - started:.0f} s")


if __name__ == "__main__":
    main()
