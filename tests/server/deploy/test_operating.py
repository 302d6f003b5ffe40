"""A site as it is deployed: Daphne and uvicorn behind HTTPS, on PostgreSQL and Redis."""

import contextlib
import itertools
import json
import re
import signal
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from http.client import HTTPConnection

import psutil
import psycopg
import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosed, InvalidStatus

from dungeons_site.operating.pages import AT_ONCE
from game.rooms import frames
from tests.harness.backends import Postgres, Redis
from tests.harness.client import Client
from tests.harness.raw import PING, RawSocket, frame
from tests.harness.site import QUICK_HASHES, Site
from tests.harness.stage import Stage
from tests.harness.visitor import Visitor
from tests.harness.waiting import PATIENCE, until
from tests.server import test_forest

HOST = "play.example.org"
PUBLIC = f"https://{HOST}"
METRICS_TOKEN = "metrics-token-of-the-test"
PASSWORD = "password-of-the-services"
IMPATIENT = (
    "import django; django.setup(); from dungeons_site.servers import common;"
    "common.STOP_SECONDS = 1; from dungeons_site.cli import main; main()"
)
CATALOG = "/catalog.js"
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
        "DATABASE_URL": postgres.url.replace("@", f":{PASSWORD}@"),
        "REDIS_URL": redis.url.replace("//", f"//default:{PASSWORD}@"),
        "PUBLIC_URL": PUBLIC,
        "METRICS_TOKEN": METRICS_TOKEN,
        "LOG_LEVEL": "debug",
    }
    with Site(tmp_path_factory.mktemp("deployed"), env) as daphne:
        uvicorn = daphne.launch(QUICK_HASHES).sibling(server="uvicorn").launch(QUICK_HASHES)
        yield daphne.ready(), uvicorn.ready()


@pytest.fixture(params=[0, 1], ids=["daphne", "uvicorn"])
def either(pair, request):
    return pair[request.param]


def through_proxy(site, address="203.0.113.1", **options):
    headers = {"Host": HOST, "Origin": PUBLIC, "X-Forwarded-Proto": "https"}
    return Visitor(site, headers | {"X-Forwarded-For": address}, **options)


@pytest.fixture
def stage(pair):
    with Stage(pair[0]) as stage:
        stage.draw("@ . . . .")
        yield stage
    print(pair[0].logs)


def seen_from(stage, site):
    there = copy(stage)
    there.site = site
    return there


def measured(site):
    """By the name and the values of the labels."""
    text = Visitor(site).ask("/metrics", Authorization=f"Bearer {METRICS_TOKEN}").text
    samples = (it for family in text_string_to_metric_families(text) for it in family.samples)
    return {" ".join([it.name, *it.labels.values()]): it.value for it in samples}


def all_say(pair, text):
    until(lambda: all(Visitor(it).ask("/healthz").text == text for it in pair), repr(text))


@contextlib.contextmanager
def outage(pair, service):
    """Afterwards the site must recover, having logged the outage in a few lines."""
    all_say(pair, "ok\n")
    earlier = [len(it.log) for it in pair]
    yield
    all_say(pair, "ok\n")
    for site, start in zip(pair, earlier, strict=True):
        log = site.log[start:]
        assert log.count(f"{service} is unavailable") == log.count(f"{service} is back") == 1, log
        assert "Traceback" not in log
        assert log.count(" ERROR ") < 6, log


def fail_to_log_in(site, name):
    """Whether the name is locked."""
    page = through_proxy(site).submit("/accounts/login/", login=name, password="wrong")
    assert page.status == 200
    return "Too many failed login attempts" in page.text


def test_check_deploy_is_clean(pair):
    done = pair[0].manage("check", "--deploy", "--fail-level", "WARNING")
    assert done.returncode == 0, done.stderr


def test_a_guest_plays_through_the_proxy(either):
    address = f"203.0.113.{100 + next(serial)}"
    guest = through_proxy(either, f"198.51.100.7, {address}")
    entered = guest.submit("/accounts/guest/", name=f"guest{next(serial)}")
    assert entered.status == 302
    assert entered.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert [guest.cookies[name]["secure"] for name in ("sessionid", "csrftoken")] == [True, True]
    with psycopg.connect(either.env["DATABASE_URL"]) as session:
        counted = [key for (key,) in session.execute("SELECT cache_key FROM throttles")]
    assert any("quick_start" in key and key.endswith(f":{address}") for key in counted)
    assert not any("198.51.100.7" in key for key in counted)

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


def test_metrics_need_the_token_and_follow_the_play(stage, pair):
    site = pair[1]
    for wrong in "", f"Bearer {METRICS_TOKEN}x", f"Basic {METRICS_TOKEN}", "Bearer é":
        assert Visitor(site).ask("/metrics", Authorization=wrong).status == 401
    before = measured(site)

    def rises(*names):
        until(lambda: all(measured(site)[it] > before[it] for it in names), names)

    stage = seen_from(stage, site)
    ann = stage.join(stage.hero("ann"))
    rises("dungeons_players dungeon", "dungeons_rooms dungeon", "dungeons_sockets")
    bob = stage.hero("bob")
    with test_forest.connect(stage, bob, test_forest.open_party(stage, bob)).joined() as runner:
        runner.do("start")
        rises("dungeons_tick_seconds_sum", "dungeons_commit_seconds_sum")
    with contextlib.suppress(ConnectionClosed):
        for _ in range(500):
            ann.send("ping")
    rises("dungeons_drops_total rate_limited", "dungeons_drops_total flooding")
    pings = frame(PING, b"x" * 125) * 2000
    with RawSocket(site.port, stage.hero("deaf").token) as deaf, contextlib.suppress(OSError):
        for _ in range(200):
            deaf.send(pings)
    rises("dungeons_drops_total slow_reader")


def test_a_crowd_takes_few_connections(pair, postgres):
    def sessions(kind):
        query = "SELECT count(*) FROM pg_stat_activity WHERE application_name ~ '^dungeons-online '"
        return watcher.execute(f"{query} AND {kind}").fetchone()[0]

    def asking(site, path, headers):
        link = stack.enter_context(
            contextlib.closing(HTTPConnection("127.0.0.1", site.port, PATIENCE))
        )
        link.request("GET", path, headers=headers)
        return link

    page = through_proxy(None).headers
    handshake = {
        "Authorization": "Bearer revoked",
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Key": "a" * 21 + "A==",
        "Sec-WebSocket-Version": "13",
    }
    with contextlib.ExitStack() as stack:
        watcher = stack.enter_context(psycopg.connect(postgres.url, autocommit=True))
        with watcher.transaction():
            watcher.execute("LOCK TABLE languages_phrase")  # Pages pile up behind this.
            pages = [asking(it, CATALOG, page) for it in pair * 55]
            sockets = [asking(it, "/ws/dungeon/", handshake) for it in pair * 100]
            assert {it.getresponse().status for it in sockets} == {403}

            def piled_up():
                watcher.execute("SELECT pg_stat_clear_snapshot()")
                return sessions("wait_event_type = 'Lock'") >= 2 * AT_ONCE

            until(piled_up)
            for visitor in map(Visitor, pair):
                tag = {"If-None-Match": visitor.ask("/static/css/site.css").headers["ETag"]}
                assert visitor.ask("/static/css/site.css", **tag).status == 304
                assert visitor.ask("/static/none.css").status == 404
            watcher.execute("SELECT pg_stat_clear_snapshot()")
            assert sessions("true") <= 2 * (AT_ONCE + 3) + 1  # The last is the stage's.
        assert {it.getresponse().status for it in pages} == {200}


def test_while_postgresql_is_stopped_visitors_are_told(pair, stage, postgres):
    account = stage.hero("ann")
    ann, cookie = stage.join(account), stage.log_in(account)
    ann.expect_reloads = True
    with outage(pair, "the database"):
        postgres.stop()
        try:
            ann.send("move", direction="east")
            for site in pair * 2:
                page = through_proxy(site).ask("/duel/", Cookie=cookie)
                assert (page.status, page.headers["Retry-After"]) == (503, "5")
                assert "The gate is stuck" in page.text
                me = through_proxy(site).ask("/api/v1/me", Authorization=f"Bearer {account.token}")
                assert (me.status, json.loads(me.text)["code"]) == (503, "unavailable")
                assert seen_from(stage, site).connect(account).closed() == frames.TRY_AGAIN
            all_say(pair, "database is away\n")
            until(lambda: measured(pair[0])["dungeons_resumes_total"])
            now = measured(pair[0])
            assert (now["dungeons_away database"], now["dungeons_away redis"]) == (1, 0)
            assert now["dungeons_drops_total page_unavailable"] >= 4
            assert now["dungeons_room_faults_total"]
        finally:
            postgres.start()
    ann.resumed()
    assert [through_proxy(it).ask("/duel/", Cookie=cookie).status for it in pair] == [200, 200]


def test_while_postgresql_hangs_answers_still_come(pair, postgres):
    """One page is caught in a query, where no timeout of the connection would end it."""
    leaver = pair[0].sibling().start(["-c", IMPATIENT])
    with psycopg.connect(postgres.url) as holder, ThreadPoolExecutor() as threads:
        holder.execute("LOCK TABLE languages_phrase")
        caught = threads.submit(through_proxy(pair[0]).ask, CATALOG)
        until(lambda: holder.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone())
        with frozen(postgres.process.pid):
            leaver.terminate()
            assert through_proxy(pair[1]).ask(CATALOG).status == 503
            assert caught.result().status == 503
            assert leaver.process.wait(PATIENCE) == 1
            assert "could not stop in 1 s" in leaver.log
            all_say(pair, "database is away\n")
    all_say(pair, "ok\n")
    assert [through_proxy(it).ask(CATALOG).status for it in pair] == [200, 200]
    assert "Traceback" not in pair[0].logs


@contextlib.contextmanager
def frozen(pid):
    (parent := psutil.Process(pid)).suspend()
    family = [parent, *parent.children()]
    try:
        signal_all(family, signal.SIGSTOP)
        yield
    finally:
        signal_all(family, signal.SIGCONT)


def signal_all(processes, number):
    for process in processes:
        with contextlib.suppress(psutil.NoSuchProcess):
            process.send_signal(number)


def test_logins_are_throttled_across_processes_and_without_redis(pair, redis):
    assert [fail_to_log_in(it, "before") for it in pair * 3] == [False] * 5 + [True]
    with outage(pair, "Redis"):
        redis.stop()
        try:
            assert [fail_to_log_in(it, "before") for it in pair] == [True, True]
            assert [fail_to_log_in(it, "during") for it in pair * 3] == [False] * 5 + [True]
            guest = through_proxy(pair[1])
            assert guest.submit("/accounts/guest/", name="latecomer").status == 302
            all_say(pair, "redis is away\n")
        finally:
            redis.start()
    assert [fail_to_log_in(it, "during") for it in pair] == [True, True]


def test_the_log_has_no_secret(pair, stage):
    account, site = stage.hero("ann"), pair[0]
    cookie = stage.log_in(account)
    setup = re.search(r"/setup/(\S+)/", site.log)
    reset = "1-key-of-a-reset-link"
    earlier = len(site.log)
    # A form with no CSRF token, and a socket at a page's address, are logged with their paths.
    for path in setup[0], f"/accounts/password/reset/key/{reset}/":
        assert through_proxy(site).ask(path, "POST", Cookie=cookie).status == 403
    with pytest.raises(InvalidStatus):
        Client(site, path=f"/ws/dungeon/{account.token[:40]}/?token={account.token}")
    assert Visitor(site, through_proxy(site).headers | {"Host": "other"}).ask("/").status == 400
    stage.join(account)

    log = site.log[earlier:]
    assert log.count("[hidden]") == 3, log
    assert "Invalid HTTP_HOST" in log
    assert "Traceback" not in log
    for secret in setup[1], reset, account.token[4:40], cookie.partition("=")[2]:
        assert secret not in log
    for secret in PASSWORD, METRICS_TOKEN, (site.folder / "secret_key").read_text():
        assert secret not in site.logs
