"""Y4: ignoring, mutes, bans and reports, and what becomes of an account's rows."""

import json
from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from accounts import guests
from accounts.models import Ignore, Player, Report
from game.dungeon.realms import open_realm
from game.lobby import clearing, deletion, download
from game.parties import changes, limits, upkeep
from game.parties.models import Change, Friendship, Line, Request
from tests.parties.person import Person

CELLARS = "/dungeon/?map=default"


def test_nothing_of_an_ignored_player_arrives_and_they_are_not_told(trio, ann, bob, cat):
    dan = Person("Dan")
    ann.do("chat_message", text="earlier")
    for one in bob, dan:
        one.do("ignore", name="Ann")

    ann.do("chat_message", text="later")
    ann.do("whisper", name="Bob", text="psst")
    ann.do("call", address=CELLARS)
    ann.do("invite", name="Dan")
    ann.do("befriend", name="Dan")

    assert (bob.heard, bob.party["call"], cat.heard) == ([], None, ["earlier", "later"])
    assert "called" not in [it["kind"] for it in bob.lines]
    assert dan.state["invitations"]["received"] == dan.state["friend_requests"]["received"] == []
    assert ann.state["invitations"]["sent"] == ann.state["friend_requests"]["sent"] == ["Dan"]
    assert bob.tries("whisper", name="Ann", text="the last word") == "you_ignore"
    bob.do("unignore", name="Ann")
    assert bob.heard == ["earlier"]


def test_an_ignored_player_can_neither_follow_nor_use_the_leaders_link(ann, bob):
    ann.befriend(bob)
    ann.gather()
    ann.sit("dungeon", open_realm("default").pk)
    ann.do("ignore", name="Bob")
    assert (bob.friends["Ann"]["online"], bob.friends["Ann"]["place"]) == (False, None)
    assert bob.tries("join_party", key=ann.key) == "no_such_party"


def test_a_muted_player_addresses_nobody_but_can_still_answer(trio, ann, bob):
    dan = Person("Dan")
    bob.do("befriend", name="Ann")
    ann.sanction("mute")

    assert ann.tries("chat_message", text="hello") == "muted"
    assert ann.tries("whisper", name="Bob", text="hello") == "muted"
    assert ann.tries("call", address=CELLARS) == "muted"
    assert ann.tries("invite", name=dan.name) == ann.tries("befriend", name=dan.name) == "muted"
    ann.do("befriend", name="Bob")
    ann.do("hand_over", name="Bob")


def test_a_ban_takes_the_player_out_with_their_requests_and_their_link(trio, ann, bob, cat):
    dan, key = Person("Dan"), ann.key
    ann.do("invite", name="Dan")
    ann.do("befriend", name="Dan")

    ann.sanction("ban")

    assert (bob.roster, bob.party["leader"]) == (["Bob", cat.name], "Bob")
    assert dan.state["invitations"]["received"] == dan.state["friend_requests"]["received"] == []
    assert dan.tries("join_party", key=key) == "no_such_party"
    assert ann.tries("join_party", key=bob.key) == "banned"


def test_a_kicked_player_cannot_join_by_the_page(ann, bob):
    ann.gather()
    bob.sanction("kick")
    assert "You cannot join just now" in bob.browser().post(ann.party["link"]).text
    assert bob.party is None


def test_a_report_has_what_the_accused_sent_even_after_a_removal(trio, ann, bob, cat):
    cat.do("chat_message", text="hello all")
    cat.do("whisper", name="Bob", text="between us")
    ann.do("whisper", name="Bob", text="you are hopeless")
    ann.do("remove", name="Bob")
    ann.do("befriend", name="Bob")
    bob.do("ignore", name="Ann")

    bob.do("report", name="Ann", reason="Rude")

    report = Report.objects.get(accused=ann.id, by=bob.id, reason="Rude")
    assert report.chat.splitlines() == [
        "Катя: hello all",
        "Ann: (whisper) you are hopeless",
        "Ann: (friend request)",
    ]


def test_the_download_has_their_own_words_once_and_no_others(trio, ann, bob):
    ann.befriend(bob)
    ann.do("chat_message", text="mine")
    ann.do("whisper", name="Bob", text="also mine")
    bob.do("whisper", name="Ann", text="in confidence")

    data = json.loads(text := "".join(download.as_json(ann.player)))["parties"]

    assert data["party"] == [{"party": ann.party["id"], "leads": True}]
    assert [it["name"] for it in data["friends"]] == ["Bob"]
    said = [(it["text"], it["whispered_to"]) for it in data["said"] if it["text"]]
    assert said == [("mine", None), ("also mine", "Bob")]
    assert ("in confidence" in text, ann.key in text) == (False, False)


def test_a_deleted_leader_leaves_a_party_that_goes_on_and_no_words(trio, ann, bob, cat):
    ann.befriend(dan := Person("Dan"))
    ann.do("chat_message", text="mine")
    bob.do("chat_message", text="his")
    deletion.close([ann.id])
    assert (bob.roster, dan.friends) == (["Bob", cat.name], {})
    before = changes.newest()

    assert deletion.finish([ann.id])

    assert (cat.party["leader"], cat.heard, Friendship.objects.count()) == ("Bob", ["his"], 0)
    told = {(player, part) for _, player, part in changes.since(before)}
    assert {(dan.id, "state"), (cat.id, "state"), (cat.id, "history")} <= told


def test_clearing_an_idle_guest_hands_their_party_on(trio, ann, bob):
    long_ago = timezone.now() - timedelta(days=40)
    Player.objects.filter(pk=ann.id).update(is_guest=True, last_seen=long_ago)
    assert clearing.clear_batch() == 1
    assert bob.party["leader"] == "Bob"


def test_pages_hear_of_a_new_name_and_of_ignoring_elsewhere(
    trio, ann, bob, django_capture_on_commit_callbacks
):
    Player.objects.filter(pk=ann.id).update(is_guest=True)
    for change in (
        lambda: guests.rename(ann.id, "Anna"),
        lambda: Player.objects.get(pk=ann.id).save(),
        lambda: Ignore.objects.create(player=bob.player, ignored=ann.player),
        lambda: Ignore.objects.all().delete(),
    ):
        before = changes.newest()
        with django_capture_on_commit_callbacks(execute=True):
            change()
        assert (bob.id, "state") in [row[1:] for row in changes.since(before)]


def test_old_rows_are_pruned_and_newer_ones_stay(ann, bob, cat):
    ann.gather(bob)
    ann.do("chat_message", text="old")
    ann.do("befriend", name="Bob")
    for model, column in (Line, "said_at"), (Request, "sent_at"), (Change, "made_at"):
        model.objects.update(**{column: F(column) - limits.LINES_LAST})
    last_old = changes.newest()
    ann.do("chat_message", text="new")
    ann.do("befriend", name=cat.name)

    assert not upkeep.prune()

    assert (bob.heard, Request.objects.get().recipient) == (["new"], cat.player)
    assert changes.since(0) == changes.since(last_old) != []
