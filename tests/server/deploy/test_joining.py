"""Several `serve` processes start as one site, or are refused with the reason."""

import re

import psycopg
import pytest

from tests.harness.backends import Postgres, Redis
from tests.harness.stage import Stage
from tests.harness.waiting import until
from tests.server.deploy.test_backups import FIRST
from tests.server.test_commands import refusal


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


def refused(site):
    return refusal(site.manage("serve", "--port", 0))


def assert_every_setup_link_works(*processes):
    for process in processes:
        [link] = re.findall(r"/setup/\S+", process.log)
        assert Stage(processes[0]).http(link).status == 200


@pytest.mark.slow
def test_two_start_at_once_on_one_fresh_folder(new_site, redis):
    first = new_site({"REDIS_URL": redis.url}, fresh=True).launch()
    second = first.sibling().launch()
    assert_every_setup_link_works(first.ready(), second.ready())
    assert "this one has no Redis" in refused(first.sibling({"REDIS_URL": ""}))
    assert "SECRET_KEY" in refused(first.sibling({"SECRET_KEY": "another"}))

    first.kill()
    assert "Stop it first" in refusal(first.manage("restore", FIRST))
    first.shell(
        "from django.db import connection\n"
        "connection.cursor().execute(\"DELETE FROM django_migrations WHERE app = 'sessions'\")"
    )
    assert "Stop them all" in refused(first)
    assert "Stop them all" in refusal(first.manage("audit"))
    assert "Traceback" not in first.logs


def test_folders_of_their_own_on_one_postgresql_make_one_site(new_site, redis, tmp_path):
    with Postgres() as postgres:
        first = new_site({"REDIS_URL": redis.url, "DATABASE_URL": postgres.url}).launch()
        second = first.sibling(folder=tmp_path / "second").launch()
        assert_every_setup_link_works(first.ready(), second.ready())
        stage = Stage(first)
        cookie = stage.log_in(stage.hero("ann"))
        assert Stage(second).http("/api/v1/me", headers={"Cookie": cookie}).status == 200

        def holders():
            with psycopg.connect(postgres.url) as session:
                query = "SELECT count(*) FROM pg_locks WHERE mode = 'ShareLock' AND objid > 0"
                return session.execute(query).fetchone()[0]

        postgres.restart()
        until(lambda: holders() == 2, "both to take their locks again")
        lone = first.sibling({"REDIS_URL": ""}, folder=tmp_path / "lone")
        assert "using the database, and this one has no Redis" in refused(lone)

        assert (first.stop(), second.stop()) == (0, 0)
        lone.start()
        assert "using the database, and that one has no Redis" in refused(first)
        assert Stage(lone).http("/api/v1/me", headers={"Cookie": cookie}).status == 200
