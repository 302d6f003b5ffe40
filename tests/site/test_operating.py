"""The cases that tests/server/deploy/test_operating.py would need a server each for."""

import asyncio
import io
import logging
from ipaddress import ip_network

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError, OperationalError, connection

from dungeons_site import environment
from dungeons_site.operating import logs, probes
from dungeons_site.operating.proxies import BehindProxies
from game.rooms import limits
from game.rooms.storage.database import Database
from tests.harness.site import ROOT


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("10.0.0.1", ["192.0.2.1, 192.0.2.2, 10.0.0.2"], "192.0.2.2"),
        ("10.0.0.1", ["192.0.2.1", "192.0.2.2:4711"], "192.0.2.2"),
        ("::ffff:10.0.0.1", ["[2001:db8::1]:4711"], "2001:db8::1"),
        ("10.0.0.1", ["192.0.2.1, unknown"], "10.0.0.1"),
        ("10.0.0.1", [], "10.0.0.1"),
        ("192.0.2.9", ["192.0.2.1"], "192.0.2.9"),
    ],
)
def test_the_client_is_the_last_address_that_is_no_trusted_proxy(peer, forwarded, client):
    headers = [(b"x-forwarded-for", it.encode()) for it in forwarded]
    site = BehindProxies(lambda scope, *_: scope, [ip_network("10.0.0.0/8")])
    scope = site({"type": "http", "client": (peer, 1), "headers": headers}, None, None)
    assert scope["client"][0] == client


@pytest.mark.parametrize(
    ("name", "value", "read"),
    [
        ("PUBLIC_URL", "play.example.org", environment.public_url),
        ("PUBLIC_URL", "https://example.org/games", environment.public_url),
        ("TRUSTED_PROXIES", "proxy", lambda: environment.trusted_proxies(https=True)),
        ("METRICS_TOKEN", "sesame", environment.metrics_token),
        ("LOG_LEVEL", "loud", environment.log_level),
        ("REDIS_URL", "redis://:sesame/x@localhost", environment.redis_url),
        ("EMAIL_URL", "smtp://ann:sesame#x@localhost", environment.mail),
        ("DATABASE_URL", "postgres://ann:sesame/x@localhost/a", lambda: environment.database(ROOT)),
    ],
)
def test_a_bad_setting_is_named_but_not_quoted(monkeypatch, name, value, read):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=name) as refused:
        read()
    assert "sesame" not in str(refused.value)


def test_the_public_url_is_written_as_an_origin(monkeypatch):
    monkeypatch.setenv("PUBLIC_URL", "https://Play.Example.org:443/")
    assert environment.public_url() == "https://play.example.org"


def test_every_setting_is_documented():
    manual = (ROOT / "docs/configuration.md").read_text(encoding="utf-8")
    assert [name for name in environment.VARIABLES if f"| `{name}` |" not in manual] == []


def test_a_process_with_no_hub_is_not_healthy():
    assert probes._health().status == 503


def logged(*errors):
    handler = logs.Console(secrets=["a-long-password", "site"])
    handler.setStream(output := io.StringIO())
    log = logging.Logger("game.rooms.test")
    log.addHandler(handler)
    for error in errors:
        log.error("the site failed", exc_info=error)
    return output.getvalue()


def test_an_outage_is_logged_once_and_a_bug_in_full_without_secrets():
    assert logged(*[OperationalError("refused\nreally")] * 3) == "the site failed: refused\n"
    bug = ValueError("a-long-password at redis://:pw@host, Cookie: sessionid=abc; x")
    line = "ValueError: [hidden] at redis://:[hidden]@host, Cookie: sessionid=[hidden]; x\n"
    assert logged(bug, bug) == f"the site failed\n{line}" * 2


def test_a_mistake_in_a_query_is_no_outage(db):
    with pytest.raises(DatabaseError) as mistake, connection.cursor() as cursor:
        cursor.execute("SELECT * FROM nowhere")
    assert "Traceback" in logged(mistake.value)


async def test_a_crowd_of_handshakes_does_not_hold_up_other_reads():
    database, order = Database(), []
    crowd = [database.read_for_handshake(lambda: order.append("stranger")) for _ in range(50)]
    await asyncio.gather(*crowd, database.read(lambda: order.append("poll")))
    await database.close()
    assert order.index("poll") == limits.HANDSHAKES_AT_ONCE
