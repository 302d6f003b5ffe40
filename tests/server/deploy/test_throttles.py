"""Login throttles on SQLite with Redis. test_operating.py has them on PostgreSQL."""

import sqlite3
from contextlib import closing

from tests.harness.backends import Redis
from tests.harness.site import DATABASE, QUICK_HASHES
from tests.harness.visitor import Visitor


def is_locked(site):
    page = Visitor(site).submit("/accounts/login/", login="ann", password="wrong")
    assert page.status == 200
    return "Too many failed login attempts" in page.text


def test_servers_share_the_counts_without_redis_or_the_rooms_write_lock(new_site):
    with Redis() as redis:
        first = new_site({"DATABASE_URL": "", "REDIS_URL": redis.url}).launch(QUICK_HASHES)
        pair = first.sibling().start(QUICK_HASHES), first.ready()
        redis.stop()
        with closing(sqlite3.connect(first.folder / DATABASE, timeout=20)) as writer:
            writer.execute("BEGIN IMMEDIATE")
            assert [is_locked(site) for site in pair * 3] == [False] * 5 + [True]
