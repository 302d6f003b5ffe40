"""The files of deploy/: nginx for real, and what can be told of the others by reading them."""

import gzip
import re
from http.client import HTTPConnection, HTTPSConnection
from http.cookies import SimpleCookie
from io import BytesIO
from urllib.parse import urlencode

import pytest
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from PIL import Image

from dungeons_site.environment import VARIABLES
from game.workshop.files import FILE_BYTES
from tests.harness.backends import Redis
from tests.harness.client import Client
from tests.harness.proxy import Nginx
from tests.harness.site import ROOT, Site, migrated_postgresql
from tests.harness.stage import Stage, carried
from tests.harness.waiting import PATIENCE, until

DEPLOY = ROOT / "deploy"
PASSWORD = "torch and tallow"


class Visitor:
    """Keeps cookies and fills in forms, as a browser does."""

    def __init__(self, proxy):
        self.proxy, self.cookies = proxy, SimpleCookie()

    @property
    def headers(self):
        cookies = "; ".join(f"{name}={it.value}" for name, it in self.cookies.items())
        return {"Cookie": cookies, "Origin": self.proxy.url}

    def ask(self, path, body=None, headers=None):
        line = HTTPSConnection(
            "127.0.0.1", self.proxy.port, timeout=PATIENCE, context=self.proxy.tls
        )
        line.request("POST" if body else "GET", path, body, self.headers | (headers or {}))
        response = line.getresponse()
        response.body = response.read()
        line.close()
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return response

    def submit(self, path, origin=None, **fields):
        token = re.search(rb'name="csrfmiddlewaretoken" value="(\w+)"', self.ask(path).body)[1]
        headers = {
            "Content-Type": "application/x-www-form-urlencoded",
            "Origin": origin or self.proxy.url,
        }
        return self.ask(path, urlencode(fields | {"csrfmiddlewaretoken": token}), headers)

    def upload(self, data):
        headers = {
            "Content-Type": MULTIPART_CONTENT,
            "X-CSRFToken": self.cookies["csrftoken"].value,
        }
        body = encode_multipart(BOUNDARY, {"upload": BytesIO(data)})
        return self.ask("/admin/dungeon/itemkind/upload/", body, headers)


@pytest.fixture(scope="module")
def deployed(tmp_path_factory):
    """The second server has a data folder of its own, as it would on another machine."""
    with Nginx() as proxy, Redis() as redis:
        env = {
            "DATABASE_URL": migrated_postgresql(),
            "REDIS_URL": redis.url,
            "PUBLIC_URL": proxy.url,
            "METRICS_TOKEN": "m" * 16,
        }
        with Site(tmp_path_factory.mktemp("one"), env) as first:
            servers = first, first.sibling(server="uvicorn", folder=tmp_path_factory.mktemp("two"))
            for server, port in zip(servers, proxy.ports, strict=True):
                server.port = port
                server.launch()
            yield proxy, [server.ready() for server in servers]
            assert "Traceback" not in first.logs


def log_in_and_upload(proxy, site):
    visitor = Visitor(proxy)
    form = {"username": "Ана", "password1": PASSWORD, "look": "knight"}
    assert visitor.submit("/accounts/signup/", "https://elsewhere.example", **form).status == 403
    assert visitor.submit("/accounts/signup/", **form).status == 302
    site.shell("Player.objects.update(is_staff=True, is_superuser=True)")

    visitor = Visitor(proxy)
    assert visitor.submit("/accounts/login/", login="ана", password=PASSWORD).status == 302
    assert all(visitor.cookies[name]["secure"] for name in ("sessionid", "csrftoken"))
    Image.new("RGB", (9, 9), "teal").save(png := BytesIO(), "PNG")
    address = re.search(rb"/uploads/\w+.png", visitor.upload(png.getvalue().ljust(FILE_BYTES)).body)
    for _each_server in range(2):
        assert visitor.ask(address[0].decode()).body.startswith(b"\x89PNG")
    assert b"larger than 4 MB" in visitor.upload(bytes(FILE_BYTES + 1)).body
    assert visitor.upload(bytes(5 << 20)).status == 413
    return visitor


def check_the_doors(proxy):
    visitor = Visitor(proxy)
    assert "max-age" in visitor.ask("/").headers["Strict-Transport-Security"]
    assert visitor.ask("/metrics", headers={"Authorization": "Bearer " + "m" * 16}).status == 404
    page = visitor.ask("/", headers=(accepting := {"Accept-Encoding": "gzip"}))
    assert "Content-Encoding" not in page.headers
    sheet = visitor.ask(re.search(r'"(\S+/site.css)"', page.body.decode())[1], headers=accepting)
    assert gzip.decompress(sheet.body) == (ROOT / "static/css/site.css").read_bytes()
    assert "immutable" in sheet.headers["Cache-Control"]
    for other in "/static/css/site.css", "/static/v-0123456789ab/css/site.css":
        assert "max-age=0" in visitor.ask(other).headers["Cache-Control"]
    plain = HTTPConnection("127.0.0.1", proxy.plain_port, timeout=PATIENCE)
    plain.request("GET", "/duel/")
    assert plain.getresponse().headers["Location"] == "https://127.0.0.1/duel/"
    plain.close()


def play_through_a_rolling_restart(proxy, servers, visitor):
    def join(token=None, headers=None):
        """Returns the socket, and the server that nginx gave it to."""
        before = {it: it.log.count(" connected") for it in servers}
        stage.clients.append(client := Client(proxy, token, headers=headers, ssl=proxy.tls))
        client.joined().expect_reloads = True
        [server] = until(lambda: [it for it in servers if it.log.count(" connected") > before[it]])
        return client, server

    with Stage(servers[0]) as stage:
        account = stage.hero("bob", ["oak-club"])
        ann, owner = join(headers=visitor.headers)
        bob, survivor = join(account.token)
        assert owner is not survivor
        [club] = carried(bob.state)

        assert (owner.stop(), ann.closed()) == (0, 4000)
        ann, _ = join(headers=visitor.headers)
        assert carried(bob.resumed()) == [club]
        owner.start()
        assert survivor.stop() == 0
        assert [visitor.ask("/healthz").status for _ in range(2)] == [200, 200]
        bob, _ = join(account.token)
        bob.do("drop", item=club)
        assert bob.realm == ann.realm
        stage.audit()


def test_two_servers_behind_the_shipped_nginx_are_one_site_on_https(deployed):
    proxy, servers = deployed
    servers[0].shell("call_command('check', deploy=True, fail_level='WARNING')")
    proxy.check("compose.conf")
    check_the_doors(proxy)
    visitor = log_in_and_upload(proxy, servers[0])
    play_through_a_rolling_restart(proxy, servers, visitor)


def test_the_files_set_only_variables_that_the_site_reads():
    servers = (DEPLOY / "compose.yaml").read_text().partition("\nservices:")[0]
    named = re.findall(r"^ +([A-Z_]+):", servers, re.M)
    named += re.findall(r"^#?([A-Z_]+)=", (DEPLOY / "environment").read_text(), re.M)
    assert {"PUBLIC_URL", "DUNGEONS_DATA_DIR"} <= set(named) <= set(VARIABLES)


def test_the_proxy_of_the_compose_file_knows_its_servers_and_they_trust_it():
    compose = (DEPLOY / "compose.yaml").read_text()
    *servers, proxy = re.findall(r"ipv4_address: (\S+)", compose)
    assert re.findall(r"server (\S+):8000", (DEPLOY / "nginx/compose.conf").read_text()) == servers
    assert f"TRUSTED_PROXIES: {proxy}\n" in compose
