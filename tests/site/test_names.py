"""Every way of getting a name has the same rules."""

import contextlib
from importlib import import_module

import pytest
from django.apps import apps
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.test import Client

from accounts import guests
from accounts.models import Player
from dungeons_site.management.base import SiteCommand
from tests.harness.forms import open_form
from tests.site.test_accounts import PASSWORD, log_in, logged_in, register

REFUSED = [
    "\u3164",
    "ann\u3164",
    "ann\ufe0f",
    "\u093eराम",
    "z" + "\u0351" * 5,
    "bob\u05d0",
    "\u0430nna",
    "\u0410NNA",
    "ВОВ",
    "AIice",
]
ACCEPTED = ["राम", "มานี", "山田たろう", "علي2", "José", "Анна", "Sir_Борис"]


def by_registering(name):
    register(Client(), name)


def as_a_guest(name):
    Client().post("/accounts/guest/", {"name": name})


def by_renaming(name):
    with contextlib.suppress(ValidationError):
        guests.rename(Player.named("guest").pk, name)
        guests.make("guest", "browser")


def by_keeping_progress(name):
    browser = Client()
    browser.force_login(Player.named("guest"))
    register(browser, name)
    if not Player.named("guest"):
        guests.make("guest", "browser")


def in_the_admin(name):
    browser = Client()
    browser.force_login(Player.named("Alice"))
    open_form(browser, "/admin/accounts/player/add/")(username=name, usable_password="false")


def by_command(name):
    with contextlib.suppress(CommandError):
        call_command("token", name)


def as_a_superuser(name):
    with contextlib.suppress(CommandError):
        call_command("createsuperuser", username=name, interactive=False)


@pytest.mark.parametrize(
    "take",
    [
        by_registering,
        as_a_guest,
        by_renaming,
        by_keeping_progress,
        in_the_admin,
        by_command,
        as_a_superuser,
    ],
)
def test_any_alphabet_will_do_but_no_unseen_letter_or_look_alike(take, monkeypatch):
    monkeypatch.setattr(SiteCommand, "prepare_database", lambda self: None)
    for name in "anna", "Bob":
        Player.objects.create_user(name)
    Player.objects.create_superuser("Alice")
    guests.make("guest", "browser")

    for name in REFUSED + ACCEPTED:
        take(name)

    stored = set(Player.objects.values_list("username", flat=True))
    assert stored == {"anna", "Bob", "Alice", "guest", *ACCEPTED}


def test_a_look_alike_is_told_why_and_offered_a_name_that_is_free(client):
    for name in "anna", "anna2":
        Player.objects.create_user(name)
    page = client.post("/accounts/guest/", {"name": "\u0430nna"}).text
    assert "looks too much like another player’s. \u0430nna3 is free." in page


@pytest.mark.parametrize("typed", ["Sir Bob", "علی\u200cرضا"])
@pytest.mark.parametrize("guest_first", [False, True])
def test_a_name_logs_in_as_it_was_typed_at_registering(client, typed, guest_first):
    if guest_first:
        client.post("/accounts/guest/", {"name": "guest"})
    register(client, typed)
    log_in(other := Client(), typed)
    assert logged_in(other)


@pytest.mark.parametrize("name", ["ann\u1160", "\u0430nna"])
def test_a_name_from_before_these_rules_keeps_working(keeper, name):
    Player.objects.create_user("anna")
    old = Player.objects.create_user(name, password=PASSWORD)

    open_form(keeper, f"/admin/accounts/player/{old.pk}/change/")(email="old@example.com")
    log_in(browser := Client(), name)

    assert browser.get("/api/v1/me").json()["name"] == name
    assert Player.named(name).email == "old@example.com"
    assert browser.get(f"/players/{name}/").status_code == 200


def test_the_upgrade_guards_the_names_that_are_there_even_if_they_look_alike(client):
    Player.objects.bulk_create(Player(username=it, name_key=it) for it in ("anna", "\u0430nna"))
    import_module("accounts.migrations.0006_skeletons_of_names").fill(apps, None)
    assert "looks too much like" in register(client, "ann\u0430").text
