"""Y1: making a party, its roster and its chat."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client

from accounts import invitations
from accounts.models import Player, SiteSettings
from game.dungeon.realms import open_realm
from game.parties import limits, membership
from game.parties.models import Line, Party, Request
from tests.parties.person import Person


@pytest.fixture
def changed():
    heard = []

    def receiver(player_ids, **signal):
        heard.extend((it, membership.party_of(it)) for it in player_ids)

    membership.changed.connect(receiver)
    yield heard
    membership.changed.disconnect(receiver)


def test_an_invitation_makes_a_party_once_it_is_accepted(ann, bob):
    ann.do("invite", name="bOB")
    assert (ann.roster, bob.party) == (["Ann"], None)
    assert bob.state["invitations"]["received"] == ["Ann"]

    bob.do("answer_invitation", name="Ann", accept=True)

    assert (bob.roster, bob.party["leader"]) == (["Ann", "Bob"], "Ann")
    assert ann.state["invitations"] == {"received": [], "sent": []}
    assert membership.mates_of(ann.id) == [bob.id]
    assert ann.tries("invite", name="Bob") == "already_a_member"


def test_nobody_gets_in_without_an_invitation_that_still_holds(ann, bob, cat):
    ann.gather(cat)
    assert bob.tries("answer_invitation", name="Ann", accept=True) == "no_invitation"
    assert bob.tries("join_party", key=ann.party["id"]) == "no_such_party"

    ann.do("invite", name="Bob")
    Request.objects.update(sent_at=F("sent_at") - limits.INVITATION_LASTS)
    assert bob.tries("answer_invitation", name="Ann", accept=True) == "no_invitation"

    cat.do("invite", name="Bob")
    cat.do("leave_party")
    cat.do("make_party")
    assert bob.tries("answer_invitation", name=cat.name, accept=True) == "no_invitation"


def test_a_declined_invitation_cannot_be_repeated_at_once(ann, bob):
    ann.do("invite", name="Bob")
    bob.do("answer_invitation", name="Ann", accept=False)
    assert ann.tries("invite", name="Bob") == "asked_already"
    assert bob.state["invitations"]["received"] == []

    Request.objects.update(sent_at=F("sent_at") - limits.ASK_AGAIN_AFTER)
    ann.do("invite", name="Bob")
    assert bob.state["invitations"]["received"] == ["Ann"]


@pytest.mark.parametrize(
    ("name", "code"),
    [("Ann", "yourself"), ("Nobody", "no_such_player"), ("a\0b", "no_such_player")],
)
def test_a_refused_invitation_makes_no_party(ann, name, code):
    assert (ann.tries("invite", name=name), ann.party) == (code, None)


def test_a_tenth_is_refused_and_keeps_the_party_that_they_have(ann, bob, cat):
    bob.gather(cat)
    ann.do("invite", name="Bob")
    ann.gather(*(Person(f"hero{number}") for number in range(8)))

    assert bob.tries("join_party", key=ann.key) == "party_full"
    assert bob.tries("answer_invitation", name="Ann", accept=True) == "party_full"
    assert ann.tries("invite", name=cat.name) == "party_full"
    assert "The party is full" in bob.browser().post(ann.party["link"]).text
    assert (len(ann.roster), bob.roster) == (9, ["Bob", cat.name])


def test_the_longest_member_leads_when_the_leader_leaves_and_the_last_ends_it(trio, ann, bob, cat):
    ann.do("leave_party")
    assert (ann.party, cat.party["leader"]) == (None, "Bob")
    assert [(it["kind"], it["from"]) for it in cat.lines[-2:]] == [
        ("left", "Ann"),
        ("leads", "Bob"),
    ]
    bob.do("leave_party")
    cat.do("leave_party")
    assert not Party.objects.exists()


def test_only_the_leader_removes_hands_over_and_renews_the_link(trio, ann, bob, cat):
    for type in "remove", "hand_over":
        assert bob.tries(type, name="Ann") == "not_leader"
        assert ann.tries(type, name=Person(f"not-{type}").name) == "not_a_member"
    assert bob.tries("renew_link") == "not_leader"

    ann.do("hand_over", name="Bob")
    assert membership.mates_of(cat.id) == [bob.id, ann.id]
    old = ann.key
    bob.do("renew_link")

    assert ann.tries("remove", name=cat.name) == "not_leader"
    assert ann.key != old


def test_a_removed_member_cannot_come_back_by_the_link(trio, ann, bob):
    key = bob.key
    ann.do("remove", name="Bob")
    assert (bob.party, bob.lines[-1]["kind"]) == (None, "removed")
    assert bob.tries("join_party", key=key) == "no_such_party"


def test_games_are_told_of_each_player_whose_party_changes(changed, ann, bob, cat):
    ann.gather(bob)
    cat.gather(bob)
    cat.do("remove", name="Bob")
    first, second = ann.party["id"], cat.party["id"]
    assert changed == [
        (ann.id, first),
        (bob.id, first),
        (cat.id, second),
        (bob.id, second),
        (bob.id, None),
    ]


def test_chat_reaches_those_who_are_members_when_it_is_said(ann, bob, cat):
    assert ann.tries("chat_message", text="alone") == "no_party"
    ann.gather(bob)
    ann.do("chat_message", text=" <b>before</b>\0")
    ann.gather(cat)
    bob.do("leave_party")
    ann.do("chat_message", text="after")

    assert ann.heard == ["<b>before</b>", "after"]
    assert (bob.heard, cat.heard) == (["<b>before</b>"], ["after"])
    assert ann.tries("chat_message", text=" ") == "chat_empty"
    assert ann.tries("chat_message", text="x" * 301) == "chat_too_long"


def test_history_is_bounded_and_party_chat_pushes_out_no_whisper(ann, bob, monkeypatch):
    monkeypatch.setattr(limits, "LINES_KEPT", 3)
    ann.gather(bob)
    ann.do("whisper", name="Bob", text="psst")
    for number in range(5):
        ann.do("chat_message", text=str(number))
    assert (bob.heard, Line.objects.count()) == (["psst", "2", "3", "4"], 8)


def test_a_visitor_gives_a_name_and_lands_where_the_party_plays(ann):
    ann.gather()
    ann.sit("dungeon", open_realm("default").pk)
    link, visitor = ann.party["link"], Client()
    assert f'name="next" value="{link}"' in visitor.get(link).text

    page = visitor.post("/accounts/guest/", {"name": "Dan", "next": link}, follow=True)

    assert ("/dungeon/?map=default", 302) in page.redirect_chain
    assert ann.roster == ["Ann", "Dan"]


def test_merely_opening_the_link_puts_no_player_in_the_party(ann, bob):
    ann.gather()
    link, browser = ann.party["link"], bob.browser()
    assert "Join the party" in browser.get(link).text
    assert bob.party is None

    assert browser.post(link).url == "/"
    assert bob.roster == ["Ann", "Bob"]
    assert browser.get("/party/0123abc/").status_code == 404


def test_on_a_closed_site_the_link_admits_only_with_a_members_invitation(ann, rf):
    SiteSettings.objects.create(invitation_only=True)
    ann.gather()
    link, visitor, request = ann.party["link"], Client(), rf.get("/")
    request.user = ann.player
    stranger = visitor.get(link)
    assert (stranger.status_code, "Ann" in stranger.text) == (403, False)

    page = visitor.get(link, {"invite": invitations.key_for(request)}, follow=True)
    visitor.post("/accounts/guest/", {"name": "Dan", "next": page.context["next"]}, follow=True)

    assert ann.roster == ["Ann", "Dan"]


def test_a_newcomer_who_has_a_party_already_is_asked_first(ann, bob, cat):
    ann.gather()
    bob.gather(cat)
    Player.objects.update(date_joined=F("date_joined") + timedelta(days=1))
    assert "You will leave the party" in bob.browser().get(ann.party["link"]).text
    assert ann.roster == ["Ann"]
