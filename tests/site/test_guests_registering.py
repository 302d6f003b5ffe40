"""How a guest becomes a full player, and is kept from getting lost on the way."""

import re

import pytest
from django.contrib.auth import get_user
from django.core.management import call_command
from django.test import Client

from accounts.forms import GuestSignupForm
from accounts.models import Player, SetupLink, Token
from tests.harness.forms import words

PASSWORD = "torch and tallow"


@pytest.fixture(autouse=True)
def _asks_for_email(settings):
    settings.MAIL_IS_SET_UP = True


@pytest.fixture
def bob():
    """A guest's browser."""
    browser = Client()
    browser.post("/accounts/guest/", {"name": "Bob"})
    return browser


def register(browser, name="Bob", **fields):
    return browser.post("/accounts/signup/", {"username": name, "password1": PASSWORD, **fields})


def reset_link(keeper, player):
    action = {"action": "make_reset_links", "_selected_action": player.pk}
    page = keeper.post("/admin/accounts/player/", action).text
    return re.search(r"/accounts/password/reset/key/[\w-]+/", page)[0]


@pytest.mark.parametrize(("name", "email"), [("Bob", ""), ("Robert", "bob@example.com")])
def test_registering_fills_in_the_same_row_and_keeps_the_login(bob, name, email):
    guest = get_user(bob)
    assert "Keep your progress" in bob.get("/profile/").text
    assert 'value="Bob"' in bob.get("/accounts/signup/").text

    assert register(bob, name, email=email, next="/duel/").url == "/duel/"

    player = Player.objects.get()
    assert get_user(bob) == guest == player
    assert (player.username, player.email, player.is_guest) == (name, email, False)
    assert [it.email for it in player.emailaddress_set.all()] == ([email] if email else [])
    assert "Keep your progress" not in bob.get("/profile/").text
    assert register(bob, name).status_code == 302  # A second click.
    (phone := Client()).post("/accounts/login/", {"login": name, "password": PASSWORD})
    assert get_user(phone) == guest


@pytest.mark.parametrize(
    "fields", [{"name": "АННА"}, {"name": "<b>"}, {"password1": "password"}, {"email": "bob@"}]
)
def test_a_refused_registration_leaves_the_guest_as_they_were(bob, ann, fields):
    page = register(bob, next="/duel/", **fields)
    assert "errorlist" in page.text
    assert 'name="next" value="/duel/"' in page.text
    assert (get_user(bob).username, get_user(bob).is_guest) == ("Bob", True)


def test_a_name_taken_at_the_last_moment_is_refused_too(bob, ann, monkeypatch):
    monkeypatch.setattr(GuestSignupForm, "clean_username", lambda form: "Анна")
    assert "That name is taken." in register(bob).text
    assert get_user(bob).is_guest


def test_logging_out_takes_a_second_word(bob):
    for page in bob.get("/accounts/logout/"), bob.post("/accounts/logout/"):
        assert "no way back in" in words(page)
    assert get_user(bob).is_authenticated
    bob.post("/accounts/logout/", {"lose_guest": "yes"})
    assert not get_user(bob).is_authenticated


def test_entering_another_account_is_warned_of_and_then_works(bob, ann):
    for page in "/accounts/login/", f"/setup/{SetupLink.renew()}/":
        assert "loses this guest’s hero" in words(bob.get(page))
    bob.post("/accounts/login/", {"login": "Анна", "password": "wrong"})
    assert get_user(bob).username == "Bob"
    bob.post("/accounts/login/", {"login": "Анна", "password": PASSWORD})
    assert get_user(bob) == ann


def test_the_reset_link_of_another_account_asks_first(bob, ann, keeper):
    link = reset_link(keeper, ann)
    question = bob.get(link, follow=True)
    assert get_user(bob).username == "Bob"
    answer = {"lose_guest": "yes", "next": question.context["next"]}
    assert "Save it and play" in bob.post("/accounts/logout/", answer, follow=True).text


@pytest.mark.parametrize("path", ["tokens", "password/set", "password/change", "email"])
def test_what_needs_an_account_leads_to_registering(bob, path):
    fields = {"label": "bot", "password1": PASSWORD, "password2": PASSWORD}
    fields |= {"email": "bob@example.com", "action_add": ""}
    page = bob.post(f"/accounts/{path}/", fields, follow=True)
    assert page.redirect_chain[-1][0] == "/accounts/signup/"
    guest = get_user(bob)
    assert (guest.is_guest, guest.email, Token.objects.count()) == (True, "", 0)


def test_an_admins_reset_link_makes_a_full_player(bob, keeper):
    form = bob.get(reset_link(keeper, get_user(bob))).url
    bob.post(form, {"password1": PASSWORD, "password2": PASSWORD})
    assert not Player.named("Bob").is_guest


def test_a_password_saved_alone_makes_a_full_player(bob):
    guest = Player.named("Bob")
    guest.set_password(PASSWORD)
    guest.save(update_fields=["password"])
    assert not Player.named("Bob").is_guest


def test_the_token_command_makes_no_guest(monkeypatch):
    monkeypatch.setattr(
        "dungeons_site.management.base.SiteCommand.prepare_database", lambda command: None
    )
    call_command("token", "bot")
    assert not Player.named("bot").is_guest
