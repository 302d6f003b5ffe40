import re
import smtplib
import socket

import pytest
from django.core.mail.backends import locmem
from django.test import Client

from accounts.models import Player
from tests.harness.forms import open_form
from tests.site.test_accounts import PASSWORD, follow_reset_link, register


@pytest.fixture(autouse=True)
def _mail(settings):
    settings.MAIL_IS_SET_UP = True


def ask_for_reset(address):
    return Client().post("/accounts/password/reset/", {"email": address})


def test_after_an_admin_changes_an_address_only_the_new_one_gets_links(keeper, mailoutbox):
    register(Client(), "ann", email="old@example.com")
    ask_for_reset("old@example.com")
    earlier = re.search(r"http://\S+/key/\S+", mailoutbox.pop().body)[0]
    page = f"/admin/accounts/player/{Player.named('ann').pk}/change/"

    open_form(keeper, page)(email="New@example.com")

    for address in "old@example.com", "new@example.com":
        ask_for_reset(address)
    assert [mail.to for mail in mailoutbox] == [["New@example.com"]]
    assert not follow_reset_link(earlier, "ink and parchment")


def test_an_address_that_an_earlier_release_left_behind_gets_no_link(mailoutbox):
    register(Client(), "ann", email="old@example.com")
    Player.objects.update(email="new@example.com")
    ask_for_reset("old@example.com")
    assert mailoutbox == []


def test_a_player_sees_changes_and_removes_their_address_by_their_password(client):
    register(client, "ann", email="old@example.com")
    assert "old@example.com" in client.get("/profile/settings/").text

    for email, password, stored in [
        ("new@example.com", "wrong", "old@example.com"),
        ("no address", PASSWORD, "old@example.com"),
        ("new@example.com", PASSWORD, "new@example.com"),
        ("", PASSWORD, ""),
    ]:
        client.post("/accounts/email/", {"email": email, "password": password})
        assert Player.named("ann").email == stored
    assert not Player.named("ann").emailaddress_set.exists()


def test_two_players_may_share_an_address_and_each_gets_a_link(mailoutbox):
    for name in "ann", "bob":
        register(Client(), name, email="home@example.com")
    ask_for_reset("home@example.com")
    assert len({mail.body for mail in mailoutbox}) == 2


@pytest.mark.parametrize("mail", [True, False])
def test_only_a_site_that_sends_mail_asks_for_an_address(client, settings, mail):
    settings.MAIL_IS_SET_UP = mail
    assert ('name="email"' in client.get("/accounts/signup/").text) == mail


def test_with_the_mail_server_down_every_address_is_told_so(ann, settings):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = deaf.getsockname()
        for address in ann.email, "nobody@example.com":
            page = ask_for_reset(address)
            assert (page.status_code, "Mail cannot be sent now." in page.text) == (503, True)


def test_a_refused_mail_does_not_show_that_the_address_is_registered(ann, monkeypatch, caplog):
    def refuse(self, messages):
        raise smtplib.SMTPDataError(554, "no")

    monkeypatch.setattr(locmem.EmailBackend, "send_messages", refuse)
    assert ask_for_reset(ann.email).url == ask_for_reset("nobody@example.com").url
    assert "a mail was not sent" in caplog.text


def test_reset_links_have_the_public_address(keeper, ann, settings, mailoutbox):
    settings.PUBLIC_URL = "https://play.example.org"
    ask_for_reset(ann.email)
    action = {"action": "make_reset_links", "_selected_action": ann.pk}
    for text in mailoutbox[0].body, keeper.post("/admin/accounts/player/", action).text:
        assert "https://play.example.org/accounts/password/reset/key/" in text
