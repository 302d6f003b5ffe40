"""Every set-up that the docs allow recovers from a stop, a kill and a freeze."""

import sqlite3
import time
from contextlib import ExitStack, closing
from copy import copy

import psutil
import pytest

from game.rooms import limits
from tests.harness.backends import Redis
from tests.harness.site import DATABASE, migrated_postgresql
from tests.harness.stage import Stage, carried, tiles
from tests.harness.waiting import PATIENCE, until
from tests.server import duels

on_each_server = pytest.mark.parametrize("server", ["daphne", "uvicorn"])
on_each_database = pytest.mark.parametrize("database", ["sqlite", "postgresql"])


@pytest.fixture(scope="module")
def redis():
    with Redis() as server:
        yield server


@pytest.fixture
def set_up(new_site, redis):
    def make(database, server, with_redis=True):
        url = migrated_postgresql() if database == "postgresql" else ""
        env = {"DATABASE_URL": url, "REDIS_URL": redis.url if with_redis else ""}
        return new_site(env, server=server)

    return make


def freeze_between_commits(site):
    """On SQLite, a process that freezes in a commit blocks all others: see docs/deploying.md."""
    with ExitStack() as stack:
        if not site.env["DATABASE_URL"]:
            file = stack.enter_context(closing(sqlite3.connect(site.folder / DATABASE, PATIENCE)))
            file.execute("BEGIN IMMEDIATE")
        site.freeze()
        until(lambda: psutil.Process(site.process.pid).status() == psutil.STATUS_STOPPED)


@on_each_server
@on_each_database
@pytest.mark.parametrize("with_redis", [False, True], ids=["alone", "redis"])
def test_one_server_comes_back_from_a_freeze_a_stop_and_a_kill(
    set_up, database, server, with_redis
):
    site = set_up(database, server, with_redis).start()
    with Stage(site) as stage:
        stage.draw("@ . . .")
        duels.set_rules(stage)
        _, (active, _) = duels.start(stage)
        accounts = stage.hero("ann", ["oak-club"]), stage.hero("bob")
        ann, bob = map(stage.join, accounts)
        [club] = carried(ann.state)
        for client in ann, bob, active:
            client.expect_reloads = True

        started, had = time.monotonic(), active.look()["seconds_left"]
        site.freeze()
        time.sleep(frozen := limits.STALL_SECONDS + 0.5)
        site.thaw()
        lost = had - active.resumed()["seconds_left"]
        assert lost <= time.monotonic() - started - frozen + 1  # The clock shows whole seconds.

        ann.resumed()
        ann.walk("east")
        assert site.stop() == 0
        site.start()
        ann, bob = map(stage.join, accounts)
        assert tiles(ann.state)[ann.slot] == (1, 0)

        ann.walk("west")
        ann.do("give", item=club, to=bob.slot)
        site.kill()
        site.start()
        assert [carried(stage.join(it).state) for it in accounts] == [[], [club]]
        assert stage.join(stage.hero("newcomer")).realm == ann.realm
        stage.audit()
    assert "Traceback" not in site.log


@on_each_server
@on_each_database
def test_two_servers_take_over_from_each_other(set_up, database, server):
    first = set_up(database, server)
    second = first.sibling()
    for site in first.launch(), second.launch():
        site.ready()
    with Stage(first) as here:
        here.draw("@ . . .")
        there = copy(here)
        there.site = second
        ann = here.join(here.hero("ann", ["oak-club"]))
        bob = there.join(here.hero("bob"))
        ann.expect_reloads = bob.expect_reloads = True
        ann.do("give", item=(club := carried(ann.state)[0]), to=bob.slot)

        freeze_between_commits(first)
        assert carried(bob.resumed()) == [club]
        bob.do("give", item=club, to=ann.slot)
        first.thaw()
        assert carried(ann.resumed()) == [club]

        ann.do("give", item=club, to=bob.slot)
        second.kill()
        assert carried(ann.resumed()) == []
        assert here.site.query("Process.objects.count()") == 1
        here.audit()


def test_health_follows_a_disk_that_fills_up_and_is_cleared(own_stage):
    stage, server = own_stage, psutil.Process(own_stage.site.process.pid)
    stage.draw("@ .")
    ann, bob = stage.join(stage.hero("ann", ["oak-club"])), stage.join(stage.hero("bob"))
    ann.expect_reloads = True
    roomy = server.rlimit(psutil.RLIMIT_FSIZE)

    server.rlimit(psutil.RLIMIT_FSIZE, (0, roomy[1]))
    assert ann.tries("give", item=carried(ann.state)[0], to=bob.slot) in ("unknown", "unavailable")
    assert stage.http("/healthz").status == 503
    server.rlimit(psutil.RLIMIT_FSIZE, roomy)
    until(lambda: stage.http("/healthz").status == 200)
    assert len(carried(ann.resumed())) == 1
