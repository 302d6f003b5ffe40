"""Nobody loses the way in to their account, or to the admin."""

import re

import pytest
from django.test import Client

from accounts.models import Player, Sanction, SetupLink
from tests.harness.forms import open_form
from tests.site.test_accounts import PASSWORD, follow_reset_link, log_in, logged_in

NEW_PASSWORD = "ink and parchment"


def guess(name, browser=None):
    for _ in range(5):
        log_in(browser or Client(), name, "wrong")


def gets_in(browser, name, password=PASSWORD):
    log_in(browser, name, password)
    entered = logged_in(browser)
    browser.post("/accounts/logout/")
    return entered


@pytest.mark.parametrize("right", ["is_staff", "is_superuser", "is_active"])
def test_the_last_admin_cannot_step_down(keeper, right):
    page = f"/admin/accounts/player/{Player.named('keeper').pk}/change/"
    # Neither of these can open the admin.
    Player.objects.create_user("no_staff", is_superuser=True)
    Sanction.objects.create(player=Player.objects.create_superuser("banned"), kind="ban")

    refusal = open_form(keeper, page)(**{right: ""})
    assert getattr(Player.named("keeper"), right)
    assert "The last admin." in refusal.text

    Player.objects.create_superuser("heir")
    open_form(keeper, page)(**{right: ""})
    assert not getattr(Player.named("keeper"), right)


def test_the_last_admin_cannot_switch_their_password_off(client):
    client.force_login(boss := Player.objects.create_superuser("boss", password=PASSWORD))
    form = {"usable_password": "false", "unset-password": "yes"}
    page = client.post(f"/admin/accounts/player/{boss.pk}/password/", form)
    assert gets_in(Client(), "boss")
    assert "The last admin." in page.text


def test_the_last_admin_cannot_leave_the_site_to_a_superuser_who_is_not_staff(keeper):
    Player.objects.create_user("no_staff", is_superuser=True)
    assert keeper.post("/profile/delete/", {"name": "keeper"}).status_code == 409
    assert Player.named("keeper").is_active


def test_a_site_whose_superusers_cannot_open_the_admin_gets_a_setup_link(client):
    Player.objects.create_user("no_staff", is_superuser=True)
    Sanction.objects.create(player=Player.objects.create_superuser("banned"), kind="ban")
    assert client.get(f"/setup/{SetupLink.renew()}/").status_code == 200


def test_a_lock_says_how_long_it_lasts_and_a_reset_ends_it(keeper, ann):
    guess("Анна")
    refusal = log_in(Client(), "Анна").text
    action = {"action": "make_reset_links", "_selected_action": ann.pk}
    link = re.search(r"<code>(.+?)</code>", keeper.post("/admin/accounts/player/", action).text)[1]

    follow_reset_link(link, NEW_PASSWORD)

    assert gets_in(Client(), "Анна", NEW_PASSWORD)
    assert "five minutes" in refusal


def test_a_password_set_by_an_admin_or_a_command_ends_a_lock_too(ann):
    guess("Анна")
    ann.set_password(NEW_PASSWORD)
    ann.save()
    assert gets_in(Client(), "Анна", NEW_PASSWORD)


def test_a_strangers_guesses_do_not_lock_a_browser_that_has_logged_in_before(client, ann, bob):
    assert gets_in(client, "Анна")
    assert gets_in(client, "Bob", NEW_PASSWORD)
    assert gets_in(only_bobs := Client(), "Bob", NEW_PASSWORD)

    guess("Анна")

    assert gets_in(client, "Анна")
    assert not gets_in(Client(), "Анна")
    assert not gets_in(only_bobs, "Анна")


def test_a_known_browser_is_throttled_by_a_count_of_its_own(client, ann):
    assert gets_in(client, "Анна")
    guess("Анна", client)
    assert not gets_in(client, "Анна")
    assert gets_in(Client(), "Анна")


def test_a_browser_is_not_known_after_a_new_password_or_by_a_mangled_cookie(client, ann):
    assert gets_in(client, "Анна")
    ann.set_password(NEW_PASSWORD)
    ann.save()
    guess("Анна")
    assert not gets_in(client, "Анна", NEW_PASSWORD)
    client.cookies["known_browser"] = f"{'0' * 24}-{'0' * 24}.é-"
    assert not gets_in(client, "Анна", NEW_PASSWORD)
