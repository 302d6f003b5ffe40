"""Y2: the leader's call."""

import pytest
from django.utils import timezone

from game.dungeon.models import Map
from game.dungeon.realms import open_realm
from game.forest import runs
from game.parties.models import Call
from tests.harness import past

CELLARS = "/dungeon/?map=default"
pytestmark = pytest.mark.usefixtures("trio")


def test_each_member_is_called_until_they_answer(ann, bob, cat):
    assert bob.tries("call", address=CELLARS) == "not_leader"
    ann.do("call", address=f"{CELLARS}&watch=1")
    place = {"game": "dungeon", "name": Map.objects.get(pk="default").name, "address": CELLARS}
    assert bob.party["call"]["place"] == place | {"watch": False}
    assert ann.party["call"] is None

    bob.do("answer_call", accept=True)
    assert (bob.party["call"], bool(cat.party["call"])) == (None, True)
    cat.do("answer_call", accept=False)
    assert (ann.lines[-1]["kind"], ann.lines[-1]["from"]) == ("not_coming", cat.name)

    ann.do("call", address=CELLARS)
    assert cat.party["call"]


def test_a_party_is_called_to_a_forest_only_while_that_gathers(ann, bob):
    lobby = runs.open_run(ann.id, party=True)
    ann.sit("forest", lobby)
    [destination] = ann.party["destinations"]
    ann.do("call", address=destination["address"])

    assert bob.party["call"]["place"]["address"] == f"/forest/{lobby}/"
    assert ann.tries("call", address=f"/forest/{past.run(ann.player, ending=None)}/") == (
        "no_such_place"
    )


def test_a_call_leads_nowhere_but_to_a_published_map_or_a_forest(ann, bob):
    Map.objects.create(slug="draft", name="Draft", text="@", published=False)
    elsewhere = f"https://example.com{CELLARS}", f"//example.com{CELLARS}", "//[", "", "/nowhere/"
    ours = "/accounts/logout/?map=default", "/dungeon/", "/dungeon/?map=draft", "/forest/zzzz/"
    for address in *elsewhere, *ours, "/dungeon/?map=%00", "/forest/\0/":
        assert ann.tries("call", address=address) == "no_such_place", address
    assert bob.party["call"] is None


def test_a_call_says_who_is_in_the_leaders_realm_already(ann, bob, cat):
    realm = open_realm("default").pk
    ann.sit("dungeon", realm)
    bob.sit("dungeon", realm)
    cat.sit("dungeon", open_realm("default").pk)
    ann.do("call", address=CELLARS)
    assert (bob.party["call"]["there"], cat.party["call"]["there"]) == (True, False)


def test_a_call_ends_with_its_time_or_its_leader(ann, bob, cat):
    ann.do("call", address=CELLARS)
    Call.objects.update(until=timezone.now())
    assert (cat.party["call"], cat.tries("answer_call", accept=True)) == (None, "no_call")

    ann.do("call", address=CELLARS)
    ann.do("hand_over", name="Bob")
    assert cat.party["call"] is None
