"""What pages say of formats, of those who wait in each, and of the ladder."""

import html
import re
import secrets

import pytest

from game.duel import challenges, dealing, ladder, matches
from game.duel.game_type import DuelType
from game.duel.models import Card, Opponent, ReadyDeck
from game.duel.rules.commands import JoinQueue
from game.duel.rules.pairing import Pairing, Wish
from game.lobby import totals
from game.rooms.models import Seat
from tests.site.test_duel_pages import end


def start(*players, format, computer=None, rated=False, opponent=None):
    key, ids = secrets.token_hex(6), [it.pk for it in players]
    matches.start(Pairing(key, ids, computer, rated, format=format, opponent=opponent))
    return key


def wait(player, wish):
    room = DuelType().pick_room(0)
    Seat.objects.create(
        game="duel", room_id=room, slot=player.pk, player=player, destination=wish.destination
    )


@pytest.mark.parametrize(
    ("query", "then"),
    [("", "?queue=1"), ("?format=constructed&deck=7", "?queue=1&format=constructed&deck=7")],
)
def test_a_visitor_goes_on_to_the_queue_that_the_link_named(client, db, query, then):
    page = client.get(f"/duel/{query}").text
    assert html.unescape(re.search(r'name="next" value="([^"]+)', page)[1]) == f"/duel/{then}"


@pytest.mark.parametrize(
    ("asked", "given"), [("draft", "draft"), ("constructed", "constructed"), ("chess", "classic")]
)
def test_the_hall_and_a_challenge_link_carry_their_format(client, ann, asked, given):
    client.force_login(ann)
    link = client.get(f"/duel/challenge/?format={asked}&deck=7").url
    assert link.endswith("/?deck=7")
    for path in link.removesuffix("?deck=7"), f"/duel/?format={asked}":
        assert re.search(r'id="hall"[^>]* data-format="(\w+)"', client.get(path).text)[1] == given


def test_a_code_with_a_format_expires_and_a_made_up_one_is_classic():
    assert challenges.has_expired("draft-0123456789ab-00000001")
    assert challenges.format_of("draft-night") == "classic"


@pytest.mark.parametrize("path", ["/duel/", "/duel/live/", "/playing/"])
def test_those_who_wait_in_a_format_are_shown_to_others_with_the_way_there(client, ann, bob, path):
    wait(ann, Wish("constructed", "secret"))
    wait(bob, Wish("draft"))
    page = client.get(path).text
    assert re.findall(r'href="(/duel/\?queue[^"]+)', page) == ["/duel/?queue=1&amp;format=draft"]
    assert ("Bob" in page, "Анна" in page) == (True, False)
    client.force_login(bob)
    assert "?queue=1" not in client.get(path).text


def test_lists_the_profile_and_the_replay_name_the_format(client, ann, bob):
    over = end(start(ann, bob, format="draft", rated=True), loser=bob)
    start(ann, bob, format="constructed")
    client.force_login(ann)
    assert "Constructed · Choosing cards" in client.get("/duel/live/").text
    assert "Victory · Draft" in client.get("/duel/").text
    assert "Replay: Draft" in client.get(f"/duel/{over}/replay/").text
    profile = client.get("/players/Анна/").text
    assert ("· Draft ·" in profile, "<h3>Draft</h3>" in profile) == (True, True)
    assert "<h3>Classic</h3>" not in profile


def test_a_profile_shows_the_rung_and_names_the_ladders_opponents(client, ann):
    first, second = Opponent.objects.all()[:2]
    assert "The ladder: rung" not in client.get("/players/Анна/").text
    totals.keep_highest(ann.pk, ladder.DEED, first.rung)
    end(start(ann, format="constructed", computer="easy", opponent=second.slug), loser=ann)
    page = client.get("/players/Анна/").text
    assert "The ladder: rung 1 of 10" in page
    assert f"Last beaten: {first.name}" in page
    assert f'{second.picture}.svg" alt="">{second.name}' in page


def test_a_boards_play_button_opens_its_format(client, db):
    assert 'href="/duel/?format=draft"' in client.get("/leaderboards/draft/").text


def test_checking_and_dealing_a_legal_deck_builds_only_its_own_cards(ann, bob, monkeypatch):
    """Both run on the one thread that saves every room."""
    deck, built, build = ReadyDeck.objects.first().cards, set(), Card.as_rules
    needed = {*deck, *(slug for it in Card.objects.filter(pk__in=deck) for slug in it.makes)}
    monkeypatch.setattr(Card, "as_rules", lambda it, *made: built.add(it.slug) or build(it, *made))
    for player in ann, bob:
        assert dealing.admit(player.pk, JoinQueue(format="constructed", deck=deck)) is None
    start(ann, bob, format="constructed")
    assert built == needed
    assert dealing.deck_refusal(ann.pk, ["nul\0", *deck[1:]]).details["fault"] == "unavailable"
