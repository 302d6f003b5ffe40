"""The time of each leaderboard and of a profile, with 100 players and with 100,000.

It runs on SQLite, or on the empty PostgreSQL database whose URL is the argument.
"""

import os
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from statistics import median
from time import perf_counter

import django

SIZES = 100, 100_000
PAGES = [*(f"/leaderboards/{it}/" for it in ("heroes", "duels", "runs", "daily")), "/profile/", "/"]


def milliseconds(work: Callable[[], object], times: int) -> str:
    taken = []
    for _ in range(times):
        started = perf_counter()
        work()
        taken.append(perf_counter() - started)
    return f"median {1000 * median(taken):6.1f} ms, best {1000 * min(taken):6.1f} ms"


def measure() -> None:
    from django.core.management import call_command
    from django.db import connection, transaction
    from django.test import Client

    from benchmarks import crowd
    from game.lobby import boards

    call_command("migrate", verbosity=0)
    browser = Client(SERVER_NAME="localhost")
    browser.force_login(crowd.last_everywhere())
    for size in SIZES:
        with transaction.atomic():
            crowd.grow_to(size)
        if connection.vendor == "postgresql":
            connection.cursor().execute("VACUUM ANALYZE")  # As autovacuum would have by now.
        print(f"{connection.vendor}, {size} players")
        print(f"  {milliseconds(transaction.atomic(boards.renew_milestones), 3)}  survey")
        for page in PAGES:
            assert browser.get(page).status_code == 200
            print(f"  {milliseconds(partial(browser.get, page), 51)}  {page}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            DUNGEONS_DATA_DIR=folder,
            DJANGO_SETTINGS_MODULE="dungeons_site.settings",
            DATABASE_URL="".join(sys.argv[1:2]),
            REDIS_URL="",
        )
        django.setup()
        measure()


if __name__ == "__main__":
    main()
