"""A site that is by invitation only."""

import html
import re
import time
from datetime import timedelta

import pytest
from django.contrib.admindocs.views import extract_views_from_urlpatterns, simplify_regex
from django.test import Client
from django.urls import get_resolver
from django.utils import timezone

from accounts.models import Player, Sanction, SetupLink, SiteSettings, Token
from game.dungeon.realms import open_realm
from game.forest import runs
from tests.harness import past
from tests.site.test_accounts import follow_reset_link, log_in, logged_in, register

SETTINGS = "/admin/accounts/sitesettings/"


@pytest.fixture(autouse=True)
def _closed():
    SiteSettings.objects.create(invitation_only=True)


def key_of(player):
    browser = Client()
    browser.force_login(player)
    return re.search(r'name="invitation" content="(.+?)"', browser.get("/duel/").text)[1]


def joins(link, name="friend"):
    """Where a newcomer who follows the link and presses Quick start ends up, if they get in."""
    browser = Client()
    page = browser.get(link, follow=True)
    onward = html.unescape(re.search(r'name="next" value="(.*?)"', page.text)[1])
    answer = browser.post("/accounts/guest/", {"name": name, "next": onward})
    return logged_in(browser) and answer.url


@pytest.mark.parametrize("chosen", [True, False])
def test_the_setup_page_offers_it(client, chosen):
    SiteSettings.objects.all().delete()
    link = f"/setup/{SetupLink.renew()}/"
    assert "By invitation only" in client.get(link).text
    register(client, "keeper", link, **{"invitation_only": "on"} if chosen else {})
    assert Client().get("/").status_code == (403 if chosen else 200)


def test_no_route_shows_a_stranger_a_player_or_whether_one_exists(client, ann, bob):
    examples = {
        "match": past.duel(ann, bob, rated=True),
        "run": past.run(ann, bob, daily=True),
        "realm": open_realm("default").pk,
        "name": "Bob",
        "slug": "duels",
        "day": timezone.now().date(),
    }
    answered = set()
    for _, pattern, *_ in extract_views_from_urlpatterns(get_resolver().url_patterns):
        route = simplify_regex(pattern)
        path = re.sub(r"<(?:\w+:)?(\w+)>", lambda it: str(examples.get(it[1], 1000)), route)
        page = client.get(path)
        assert "Анна" not in page.text, path
        if page.status_code == 200:
            answered.add(path)
        elif path.startswith("/api/"):
            assert page.status_code == 401, path

    assert {it for it in answered if not it.startswith("/accounts/password/reset/")} == {
        "/accounts/inactive/",
        "/accounts/login/",
        "/api/v1/schema.json",
        "/manifest.webmanifest",
    }
    assert client.get("/players/Bob/").status_code == client.get("/players/Eve/").status_code


@pytest.mark.parametrize("key", ["", "1", "1.a.b", "é.."])
def test_a_stranger_can_neither_register_nor_be_a_guest(client, key):
    assert register(client, "eve", f"/accounts/signup/?invite={key}").status_code == 403
    assert not joins(f"/?invite={key}")
    assert not Player.objects.exists()


def test_members_log_in_reset_passwords_and_use_tokens(keeper, ann, bob):
    closed = (browser := Client()).get("/leaderboards/").text
    assert "/accounts/login/?next=%2Fleaderboards%2F" in closed
    log_in(browser, "Анна")
    assert browser.get("/leaderboards/").status_code == 200

    program = Client(headers={"Authorization": f"Bearer {Token.issue(ann, 'bot')}"})
    assert program.get(f"/duel/{past.duel(ann, bob)}/replay.json").status_code == 200

    action = {"action": "make_reset_links", "_selected_action": bob.pk}
    link = re.search(r"<code>(.+?)</code>", keeper.post("/admin/accounts/player/", action).text)[1]
    follow_reset_link(link, "a new password")
    assert Player.named("Bob").check_password("a new password")


def test_each_link_of_a_member_leads_a_friend_to_its_page(ann):
    party = runs.open_run(ann.pk, True)
    paths = ["/", f"/dungeon/{open_realm('default').pk}/", "/duel/challenge/abcd/"]
    for number, path in enumerate([*paths, f"/forest/{party}/"]):
        assert joins(f"{path}?invite={key_of(ann)}", f"friend{number}") == path


def test_with_no_new_guests_a_friend_registers_and_the_next_at_that_browser_cannot(client, ann):
    SiteSettings.objects.update(allow_guests=False)
    page = client.get(f"/duel/?invite={key_of(ann)}", follow=True).text
    signup = re.search(r'href="(/accounts/signup/[^"]+)"', page)[1]

    assert register(client, "friend", signup).url == "/duel/"

    client.post("/accounts/logout/")
    assert register(client, "eve").status_code == 403


def test_a_ban_ends_the_links_of_the_banned_and_those_that_they_may_hold(client, ann, bob):
    links = [f"/?invite={key_of(it)}" for it in (ann, bob)]
    client.get(links[1], follow=True)

    Sanction.objects.create(player=bob, kind="ban")

    assert [joins(link) for link in links] == [False, False]
    assert "This invitation is no longer valid" in register(client, "eve").text
    assert joins(f"/?invite={key_of(ann)}")


def test_the_page_that_tells_of_a_ban_gives_no_link_that_works():
    guest = Player.objects.create_user("Bob", is_guest=True)
    Sanction.objects.create(player=guest, kind="ban")
    assert not joins(f"/?invite={key_of(guest)}")


def test_a_link_ends_after_a_week_with_its_account_or_when_an_admin_says(keeper, ann, monkeypatch):
    link, now = f"/?invite={key_of(ann)}", time.time()
    for days, works in (6.9, "/"), (7.1, False):
        with monkeypatch.context() as patch:
            later = now + timedelta(days=days).total_seconds()
            patch.setattr(time, "time", lambda later=later: later)
            assert joins(link, f"after{days}") == works

    keeper.post(SETTINGS, {"action": "end_invitations", "_selected_action": 1})
    assert not joins(link)

    link = f"/?invite={key_of(ann)}"
    Player.objects.filter(pk=ann.pk).update(is_active=False)
    assert not joins(link)


def test_an_open_site_puts_no_key_in_links_and_ignores_one(keeper):
    SiteSettings.objects.update(invitation_only=False)
    assert 'name="invitation"' not in keeper.get("/duel/").text
    assert Client().get("/?invite=stale").status_code == 200
