"""A site as it is deployed: Daphne and uvicorn behind HTTPS, on PostgreSQL and Redis."""

import itertools

import pytest
from websockets.exceptions import InvalidStatus

from tests.harness.backends import Postgres, Redis
from tests.harness.client import Client
from tests.harness.site import Site
from tests.harness.visitor import Visitor
from tests.harness.waiting import until

HOST = "play.example.org"
PUBLIC = f"https://{HOST}"
METRICS_TOKEN = "metrics-token-of-the-test"
serial = itertools.count(1)


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(scope="module")
def redis():
    with Redis() as server:
        yield server


@pytest.fixture(scope="module")
def pair(tmp_path_factory, postgres, redis):
    env = {
        "DATABASE_URL": postgres.url,
        "REDIS_URL": redis.url,
        "PUBLIC_URL": PUBLIC,
        "METRICS_TOKEN": METRICS_TOKEN,
    }
    with Site(tmp_path_factory.mktemp("deployed"), env) as daphne:
        uvicorn = daphne.launch().sibling(server="uvicorn").launch()
        yield daphne.ready(), uvicorn.ready()


@pytest.fixture(params=[0, 1], ids=["daphne", "uvicorn"])
def either(pair, request):
    return pair[request.param]


def through_proxy(site, address="203.0.113.1", **options):
    headers = {"Host": HOST, "Origin": PUBLIC, "X-Forwarded-Proto": "https"}
    return Visitor(site, headers | {"X-Forwarded-For": address}, **options)


def test_check_deploy_is_clean(pair):
    done = pair[0].manage("check", "--deploy", "--fail-level", "WARNING")
    assert done.returncode == 0, done.stderr


def test_a_guest_plays_through_the_proxy(either, redis):
    address = f"203.0.113.{100 + next(serial)}"
    guest = through_proxy(either, f"198.51.100.7, {address}")
    entered = guest.submit("/accounts/guest/", name=f"guest{next(serial)}")
    assert entered.status == 302
    assert entered.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert [guest.cookies[name]["secure"] for name in ("sessionid", "csrftoken")] == [True, True]
    assert redis.ask("KEYS", f"*quick_start*:{address}")
    assert not redis.ask("KEYS", "*198.51.100.7*")

    headers = {"Cookie": guest.cookie, "X-Forwarded-For": address}
    with Client(either, headers=headers | {"Origin": PUBLIC}) as client:
        client.joined()
    until(lambda: f" from {address}\n" in either.log)
    for origin in f"http://{HOST}", f"{PUBLIC}:8443", either.url:
        with pytest.raises(InvalidStatus, match="403"):
            Client(either, headers=headers | {"Origin": origin})


def test_only_probes_are_answered_over_plain_http(either):
    probe = Visitor(either, {"Host": "10.1.2.3:8000"})
    assert probe.ask("/healthz").text == "ok\n"
    assert Visitor(either).ask("/duel/").headers["Location"] == f"{PUBLIC}/duel/"
    assert through_proxy(either, source="127.0.0.2").ask("/duel/").status == 301
    assert "127.0.0.2 acts as a proxy, but TRUSTED_PROXIES does not name it" in either.log
