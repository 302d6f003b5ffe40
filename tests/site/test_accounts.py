import re

import pytest
from django.contrib.auth import get_user
from django.test import Client

from accounts.models import Player, SetupLink, Token
from game.dungeon.realms import open_realm

PASSWORD = "torch and tallow"


def register(client, name, url="/accounts/signup/", **fields):
    return client.post(url, {"username": name, "password1": PASSWORD, "look": "bard", **fields})


def log_in(client, name, password=PASSWORD):
    return client.post("/accounts/login/", {"login": name, "password": password})


def logged_in(client):
    return get_user(client).is_authenticated


def follow_reset_link(link, password):
    browser = Client()
    form = browser.get(link)
    if form.status_code == 302:
        browser.post(form.url, {"password1": password, "password2": password})
    return form.status_code == 302


def test_registering_makes_the_hero_and_leads_into_play(client):
    assert register(client, "Борис").url == "/dungeon/"
    assert Player.objects.get().hero.look == "bard"
    assert client.get("/api/v1/me").json()["level"] == 1


def test_a_realms_link_survives_registering_and_logging_in(client, ann):
    link = f"/dungeon/{open_realm('default').pk}/"
    signup = client.get(link).url
    login = re.search(r'href="(/accounts/login/[^"]+)"', client.get(signup).text)[1]

    assert register(client, "bob", signup).url == link
    assert Client().post(login, {"login": "Анна", "password": PASSWORD}).url == link


@pytest.mark.parametrize(("taken", "wanted"), [("Bob", "bob"), ("Анна", "АННА"), ("Bob", "Ｂob")])
def test_a_name_is_taken_in_every_case_and_form(client, taken, wanted):
    Player.objects.create_user(taken)
    assert "That name is taken." in register(client, wanted).text
    assert Player.objects.count() == 1


@pytest.mark.parametrize("name", ["", "a/b", "<b>", "x" * 31, "a\0b", "a\u202eb", "-a"])
def test_a_bad_name_is_refused_with_a_reason(client, name):
    assert "errorlist" in register(client, name).text
    assert not Player.objects.exists()


def test_logging_in_ignores_case_in_any_alphabet_and_logging_out_ends_it(client, ann):
    log_in(client, "аННА")
    assert logged_in(client)
    client.post("/accounts/logout/")
    assert not logged_in(client)


def test_five_failures_lock_a_name_however_it_is_spelled_but_not_its_neighbours(client):
    for name in "bob", "eve":
        Player.objects.create_user(name, password=PASSWORD)
    for spelling in "bob", "Bob", "Ｂob", "bＯb", "boＢ":
        log_in(client, spelling, "wrong")

    assert "Too many failed login attempts" in log_in(client, "bob").text
    assert not logged_in(client)
    form = {"login": "bob", "password": PASSWORD}
    assert "Too many" in client.post("/accounts/login/", form, headers={"Host": "localhost:1"}).text
    log_in(client, "eve")
    assert logged_in(client)


def test_the_admins_login_is_the_throttled_one(client):
    Player.objects.create_superuser("keeper", password=PASSWORD)
    response = client.post("/admin/login/", {"username": "keeper", "password": PASSWORD})
    assert response.url.startswith("/accounts/login/")
    assert not logged_in(client)


def test_changing_the_password(client, ann):
    client.force_login(ann)
    new = "ink and parchment"
    form = {"oldpassword": PASSWORD, "password1": new, "password2": new}
    client.post("/accounts/password/change/", form)
    ann.refresh_from_db()
    assert ann.check_password(new)


def test_with_mail_a_reset_link_is_sent(client, ann, settings, mailoutbox):
    settings.MAIL_IS_SET_UP = True
    client.post("/accounts/password/reset/", {"email": ann.email})

    follow_reset_link(re.search(r"http://\S+/key/\S+", mailoutbox[0].body)[0], "ink and parchment")

    log_in(client, "Анна", "ink and parchment")
    assert logged_in(client)


def test_with_no_mail_an_admin_makes_a_reset_link_that_works_once(keeper, ann):
    assert "Ask whoever runs it" in Client().get("/accounts/password/reset/").text
    action = {"action": "make_reset_links", "_selected_action": ann.pk}
    link = re.search(r"<code>(.+?)</code>", keeper.post("/admin/accounts/player/", action).text)[1]

    assert follow_reset_link(link, "ink and parchment")
    assert not follow_reset_link(link, "a second try")

    ann.refresh_from_db()
    assert ann.check_password("ink and parchment")


def test_a_token_is_shown_once_stored_hashed_and_can_be_revoked(client, ann):
    client.force_login(ann)
    page = client.post("/accounts/tokens/", {"label": "<i>bot"}, follow=True)
    secret = re.search(r"dgn_[\w-]+", page.text)[0]
    assert page.redirect_chain == [("/accounts/tokens/", 302)]
    assert secret not in client.get("/accounts/tokens/").text
    program = Client(headers={"Authorization": f"Bearer {secret}"})
    profile = client.get("/profile/settings/").text

    assert "&lt;i&gt;bot" in profile
    assert secret not in profile + str(Token.objects.values().get())
    assert program.get("/api/v1/me").json()["name"] == "Анна"
    client.post(f"/accounts/tokens/{Token.objects.get().pk}/revoke/")
    assert program.get("/api/v1/me").status_code == 401


def test_nobody_revokes_anothers_token(keeper, ann):
    Token.issue(ann, "bot")
    keeper.post(f"/accounts/tokens/{Token.objects.get().pk}/revoke/")
    assert Token.objects.exists()


def test_the_setup_link_makes_one_admin_and_only_the_newest_works(client):
    old, new = SetupLink.renew(), SetupLink.renew()

    assert register(client, "eve", f"/setup/{old}/").status_code == 404
    assert "errorlist" in register(client, "a/b", f"/setup/{new}/").text
    register(client, "keeper", f"/setup/{new}/")
    assert register(Client(), "eve", f"/setup/{new}/").status_code == 404

    assert list(Player.objects.values_list("username", "is_superuser")) == [("keeper", True)]
    assert SetupLink.renew() is None


def test_the_profile_changes_the_look(client, ann):
    client.force_login(ann)
    client.post("/profile/settings/", {"look": "witch"})
    assert client.get("/api/v1/me").json()["look"] == "witch"


@pytest.mark.parametrize("path", ["/", "/dungeon/", "/admin/", "/nowhere/"])
def test_every_page_has_a_strict_csp(keeper, path):
    policy = keeper.get(path).headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_a_mangled_next_address_is_ignored(client):
    assert register(client, "bob", "/accounts/signup/?next=http://[").url == "/dungeon/"
