"""Y4: friends, where they play, and whispers."""

from game.dungeon.models import Map
from game.dungeon.realms import open_realm
from game.forest import runs
from game.parties import limits
from tests.harness import past


def test_friendship_takes_both_and_either_can_end_it(ann, bob):
    ann.sit("dungeon", open_realm("default").pk)
    bob.do("befriend", name="Ann")
    assert (bob.friends, ann.state["friend_requests"]["received"]) == ({}, ["Bob"])

    ann.do("befriend", name="Bob")
    assert (list(ann.friends), list(bob.friends)) == (["Bob"], ["Ann"])
    assert bob.state["friend_requests"] == {"received": [], "sent": []}

    ann.do("unfriend", name="Bob")
    assert (ann.friends, bob.friends) == ({}, {})


def test_a_request_that_was_withdrawn_cannot_be_accepted_or_repeated_at_once(ann, bob):
    bob.do("befriend", name="Ann")
    bob.do("unfriend", name="Ann")
    assert bob.tries("befriend", name="Ann") == "asked_already"
    ann.do("befriend", name="Bob")
    assert (ann.friends, bob.state["friend_requests"]["received"]) == ({}, ["Ann"])


def test_requests_and_friends_are_limited(ann, bob, cat, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_REQUESTS", 1)
    monkeypatch.setattr(limits, "FRIENDS", 1)
    ann.do("befriend", name="Bob")
    assert ann.tries("befriend", name=cat.name) == "too_many_requests"
    ann.do("invite", name=cat.name)

    cat.befriend(ann)
    assert bob.tries("befriend", name="Ann") == "too_many_friends"


def test_a_friend_is_seen_in_each_game_with_the_way_there(ann, bob):
    ann.befriend(bob)

    def seen():
        place = ann.friends["Bob"]["place"]
        return place["game"], place["address"], place["watch"]

    assert (ann.friends["Bob"]["online"], ann.friends["Bob"]["place"]) == (False, None)
    bob.sit("dungeon", realm := open_realm("default").pk)
    assert seen() == ("dungeon", f"/dungeon/{realm}/", False)
    bob.sit("duel", match := past.duel(bob.player, computer="easy", finished=False))
    assert seen() == ("duel", f"/duel/{match}/", True)
    bob.sit("forest", lobby := runs.open_run(bob.id, party=True))
    assert seen() == ("forest", f"/forest/{lobby}/", False)

    assert not ann.friends["Bob"]["with_you"]
    ann.sit("forest", lobby)
    assert ann.friends["Bob"]["with_you"]


def test_a_private_map_shows_its_way_in_to_the_party_alone(ann, bob, cat):
    ann.befriend(bob)
    ann.gather(cat)
    ann.sit("dungeon", open_realm("default").pk)
    Map.objects.update(shared=False)
    assert bob.friends["Ann"]["place"]["address"] is None
    assert cat.party["members"][0]["place"]["address"] == "/dungeon/?map=default"


def test_a_whisper_reaches_one_friend_or_member_and_no_stranger(ann, bob, cat):
    assert ann.tries("whisper", name="Bob", text="hello") == "not_a_friend"
    ann.befriend(bob)
    ann.gather(cat)

    ann.do("whisper", name="Bob", text="one")
    ann.do("whisper", name=cat.name, text="two")

    assert (ann.heard, bob.heard, cat.heard) == (["one", "two"], ["one"], ["two"])
    assert (bob.lines[-1]["from"], bob.lines[-1]["to"]) == ("Ann", "Bob")
