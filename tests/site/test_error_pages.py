import re
import runpy

import pytest
from django.contrib.auth import get_user
from django.test import Client

from accounts.models import Player
from dungeons_site import settings as site_settings

pytestmark = pytest.mark.django_db


def belongs(response, status, heading):
    assert response.status_code == status
    page = response.content.decode()
    assert f"<h1>{heading}</h1>" in page
    assert '<a class="button" href="/">To the home page</a>' in page


@pytest.mark.parametrize(
    "path",
    [
        "/nowhere/",
        "/admin/nowhere/",
        "/dungeon/gone/",
        "/dungeon/?map=gone",
        "/forest/gone/",
        "/players/Nobody/",
        "/leaderboards/gone/",
    ],
)
def test_a_dead_link_leads_home(client, path):
    client.force_login(Player.objects.create_user("Ann", is_staff=True))
    belongs(client.get(path), 404, "A dead end")


@pytest.mark.parametrize("path", ["/duel/gone/", "/duel/gone/replay/"])
def test_a_link_to_a_pruned_match_leads_to_the_hall(client, path):
    assert (page := client.get(path)).status_code == 404
    assert "This match is over" in page.text
    assert 'href="/duel/">Back to the hall' in page.text


def test_refusals_lead_home(client):
    belongs(client.get("/", headers={"host": "not a host"}), 400, "The server cannot answer that")
    belongs(Client(enforce_csrf_checks=True).post("/accounts/login/"), 403, "That form went stale")
    client.force_login(Player.objects.create_user("Ann", is_staff=True))
    belongs(client.get("/admin/accounts/player/"), 403, "This door is locked")


def test_behind_an_unknown_tunnel_both_refusals_name_the_setting():
    browser = Client(enforce_csrf_checks=True)
    assert "PUBLIC_URL" in browser.get("/", headers={"host": "tunnel.example.org"}).text
    page = browser.post("/accounts/login/", headers={"origin": "https://testserver"})
    assert (page.status_code, "PUBLIC_URL" in page.text) == (403, True)
    assert "cookies" not in page.text


def test_loopback_stays_allowed_beside_the_named_hosts(monkeypatch):
    monkeypatch.setenv("ALLOWED_HOSTS", "tunnel.example.org")
    allowed = runpy.run_path(site_settings.__file__)["ALLOWED_HOSTS"]
    assert {"tunnel.example.org", "127.0.0.1", "localhost"} <= set(allowed)


@pytest.mark.parametrize("form", ["/forest/new/", "/language/"])
def test_a_language_button_on_a_stale_form_leads_back_to_its_page(form):
    browser = Client(enforce_csrf_checks=True, headers={"referer": "http://testserver/forest/"})
    stale = browser.post(form, headers={"origin": "https://elsewhere.example.org"})
    fields = dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', stale.text))
    here = {"referer": f"http://testserver{form}"}

    page = browser.post("/language/", fields | {"language": "bg"}, headers=here, follow=True)

    assert (page.status_code, page.request["PATH_INFO"]) == (200, "/forest/")
    assert page.headers["Content-Language"] == "bg"
    assert browser.get("/language/", headers={"referer": "/language/"}).url == "/"


@pytest.mark.parametrize("logout", ["/accounts/logout/", "/admin/logout/"])
@pytest.mark.parametrize(("origin", "obeyed"), [("testserver", True), ("testserver:81", False)])
def test_an_older_tab_can_log_out_and_change_language_but_another_site_cannot(
    ann, logout, origin, obeyed
):
    browser = Client(enforce_csrf_checks=True, headers={"origin": f"http://{origin}"})
    browser.force_login(ann)
    stale = {"csrfmiddlewaretoken": "a" * 64}

    browser.post("/language/", stale | {"language": "bg"})
    browser.post(logout, stale)

    assert ("language" in browser.cookies) == obeyed
    assert get_user(browser).is_anonymous == obeyed


def test_an_older_tab_cannot_lose_a_guest():
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(Player.objects.create_user("Bob", is_guest=True))
    assert "Leave your guest behind?" in browser.post("/accounts/logout/").text
    browser.post("/accounts/logout/", {"lose_guest": "yes"})
    assert get_user(browser).is_authenticated
