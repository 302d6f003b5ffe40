"""Becoming a guest, and taking another name."""

import pytest
from django.contrib.auth import get_user
from django.core.exceptions import ValidationError
from django.db import transaction
from django.template import RequestContext, Template
from django.test import Client

from accounts import guests
from accounts.models import Player, Sanction, SiteSettings
from tests.harness.forms import open_form, words

PLAYERS = "/admin/accounts/player/"


def start(client, name, **fields):
    return client.post("/accounts/guest/", {"name": name, **fields})


def strict_browser():
    """One whose CSRF token is checked, and that token."""
    browser = Client(enforce_csrf_checks=True)
    return browser, str(browser.get("/accounts/guest/").context["csrf_token"])


@pytest.mark.parametrize(
    ("typed", "name"), [("Ann", "Ann"), ("  Sir \t Ann ", "Sir_Ann"), ("Дед\xa0Мороз", "Дед_Мороз")]
)
def test_a_name_makes_a_guest_with_a_hero_and_a_long_login(client, typed, name):
    assert start(client, typed, next="/duel/?a=1").url == "/duel/?a=1"
    guest = get_user(client)
    assert (guest.username, guest.is_guest, guest.has_usable_password()) == (name, True, False)
    assert client.cookies["sessionid"]["max-age"] == 365 * 24 * 3600
    assert client.get("/api/v1/me").json()["level"] == 1


@pytest.mark.parametrize("onward", ["", "//elsewhere.example/", "javascript:1", "http://["])
def test_next_never_leaves_the_site(client, onward):
    assert start(client, "Ann", next=onward).url == "/dungeon/"


@pytest.mark.parametrize(
    ("name", "why"),
    [(" ", "Type a name."), ("x" * 31, "at most 30"), ('"><b>', "starts with"), ("a\0", "starts")],
)
def test_a_bad_name_comes_back_with_the_reason_and_all_that_was_typed(client, name, why):
    page = start(client, name, next="/duel/")
    assert why in words(page)
    assert page.context["guest_attempt"]["name"] == name
    assert 'name="next" value="/duel/"' in page.text
    assert "<b>" not in page.text
    assert not Player.objects.exists()


@pytest.mark.parametrize(
    ("taken", "free"), [(["Анна", "анна2"], "АННА3"), (["w" * 30], "W" * 29 + "2")]
)
def test_a_taken_name_gets_a_free_one_suggested(client, taken, free):
    for name in taken:
        Player.objects.create_user(name)
    typed = taken[0].upper()
    page = start(client, typed)
    assert f"That name is taken. {free} is free." in words(page)
    assert f'value="{typed}"' in page.text

    start(client, [typed, free])  # As the button "Play as…" sends it.
    assert get_user(client).username == free


def test_a_double_click_whose_first_answer_is_dropped_still_logs_in():
    browser, token = strict_browser()
    before = browser.cookies["csrftoken"].value
    start(browser, "Ann", csrfmiddlewaretoken=token)
    browser.cookies.clear()
    browser.cookies["csrftoken"] = before

    assert start(browser, "Ann", csrfmiddlewaretoken=token).status_code == 302
    assert get_user(browser) == Player.objects.get()

    other, token = strict_browser()
    assert "is taken" in start(other, "Ann", csrfmiddlewaretoken=token).text
    assert not get_user(other).is_authenticated


def test_a_form_needs_its_token_but_one_left_open_in_another_tab_just_goes_on():
    browser, token = strict_browser()
    assert start(browser, "Ann").status_code == 403
    start(browser, "Ann", csrfmiddlewaretoken=token)

    assert start(browser, "Bob", csrfmiddlewaretoken=token, next="/duel/").url == "/duel/"
    assert Player.objects.get().username == "Ann"


def test_one_address_is_throttled_and_typing_errors_do_not_count(settings):
    settings.ACCOUNT_RATE_LIMITS = {"quick_start": "2/m/ip"}
    answers = [start(Client(), name) for name in ["a", "?", "b", "c"]]
    assert [it.status_code for it in answers] == [302, 200, 302, 429]
    assert "Too many guests" in answers[-1].text
    assert start(Client(REMOTE_ADDR="127.0.0.2"), "c").status_code == 302


def test_an_admin_turns_guests_off_and_those_there_are_play_on(keeper, rf):
    def part():
        source = '{% include "parts/quick_start.html" with next="/duel/?a=1&b" %}'
        return Template(source).render(RequestContext(rf.get("/")))

    start(ann := Client(), "Ann")
    assert "Quick start" in part()
    assert "Or play as a guest" in Client().get("/accounts/signup/").text

    open_form(keeper, "/admin/accounts/sitesettings/1/change/")(allow_guests=False)

    assert not SiteSettings.current().allow_guests
    assert start(Client(), "Bob").status_code == 403
    assert not Player.named("Bob")
    assert "Quick start" not in part() + Client().get("/accounts/signup/").text
    assert 'href="/accounts/signup/?next=/duel/%3Fa%3D1%26b"' in part()
    assert ann.get("/dungeon/").status_code == 200


def test_a_banned_guest_is_kept_out_but_has_their_account_afterwards(client):
    start(client, "Ann")
    Sanction.objects.create(player=get_user(client), kind=Sanction.BAN)
    assert client.get("/").status_code == 403
    Sanction.objects.all().delete()
    assert client.get("/api/v1/me").json()["name"] == "Ann"


def test_the_admin_lists_guests_and_gives_them_no_rights(keeper, ann):
    guest = guests.make("Bob", "browser")
    listed = keeper.get(PLAYERS, {"is_guest__exact": 1}).context["cl"].result_list
    assert list(listed) == [guest]

    action = {"action": "make_game_masters", "_selected_action": [guest.pk, ann.pk]}
    assert "has to register" in keeper.post(PLAYERS, action, follow=True).text
    saved = open_form(keeper, f"{PLAYERS}{guest.pk}/change/")(is_staff=True, groups=[1])

    assert saved.status_code == 302
    guest.refresh_from_db()
    assert (guest.is_staff, guest.groups.count()) == (False, 0)


def test_a_guest_takes_another_name_and_frees_the_old_one():
    guest = guests.make("Ann", "browser")
    assert guests.rename(guest.pk, "ANN") == "ANN"
    assert guests.rename(guest.pk, " Sir Bob ") == "Sir_Bob"
    assert (Player.named("sir_bob"), Player.named("Ann")) == (guest, None)


def test_a_refused_name_has_a_code_and_spoils_no_transaction(ann):
    guest = guests.make("Bob", "browser")
    tries = [(ann.pk, "Eve"), (0, "Eve"), (guest.pk, "\ud800"), (guest.pk, ""), (guest.pk, "АННА")]
    codes = []
    with transaction.atomic():
        for player, name in tries:
            with pytest.raises(ValidationError) as refusal:
                guests.rename(player, name)
            codes.append(refusal.value.code)
        assert {it.username for it in Player.objects.all()} == {"Анна", "Bob"}
    assert codes == ["not_a_guest", "not_a_guest", "bad_name", "bad_name", "name_taken"]
