from collections import Counter

import pytest
from django.db.models import Exists, OuterRef
from django.test import Client

from accounts.models import Player, Token
from game.duel import deck_codes, own_decks
from game.duel.lobby.part import DuelPart
from game.duel.models import Card, DuelSettings, PlayerDeck


@pytest.fixture
def post(client, ann):
    client.force_login(ann)
    return lambda route, **body: client.post(f"/duel/decks/{route}/", body, "application/json")


@pytest.fixture
def deck(ann):
    return PlayerDeck.objects.create(player=ann, name="Mine", cards=["knight", "warrior"])


def stored(deck):
    deck.refresh_from_db()
    return deck.name, deck.cards


def card(slug, status="published", **fields):
    return Card.objects.create(slug=slug, name=f"The {slug}", status=status, **fields)


def test_a_deck_is_made_edited_listed_and_deleted(post, client):
    made = post("new", name="  <b>Волки</b>\n🧙‍♂️ ", cards=["warrior"]).json()
    edited = post(f"{made['id']}/edit", copies={"warrior": 0, "knight": 2}).json()
    assert (edited["name"], edited["cards"]) == ("<b>Волки</b> 🧙‍♂️", ["knight"] * 2)
    assert client.get("/api/v1/decks").json()[-1] == edited
    assert [post(f"{made['id']}/delete").status_code for _ in range(2)] == [200, 200]
    assert post(f"{made['id']}/edit", name="Late").json()["code"] == "gone"


def test_edits_from_two_tabs_are_both_kept_and_a_repeated_one_counts_once(post, deck):
    for edit in {"copies": {"knight": 2}}, {"name": "Ours", "copies": {"golem": 1}}:
        post(f"{deck.pk}/edit", **edit)
    post(f"{deck.pk}/edit", copies={"knight": 2})
    assert stored(deck) == ("Ours", ["golem", "knight", "knight", "warrior"])


def test_bad_input_is_refused_and_changes_nothing(post, client, deck):
    names = "", " \u200d ", "x" * 41, "a\0b", "a\u202eb"
    copies = {"a\0": 1}, {"rat\n": 1}, {"rat": -1}, {"rat": 10**30}, {"rat": "2"}, ["rat"]
    for code, bodies in {
        "bad_name": [{"name": it, "copies": {"rat": 1}} for it in names],
        "malformed": [{"name": "\ud800"}, {"cards": []}, *({"copies": it} for it in copies)],
        "too_many_cards": [{"name": "Fat", "copies": {"rat": own_decks.MOST_CARDS}}],
        "too_large": [{"name": "x" * 40_000}],
    }.items():
        for body in bodies:
            assert post(f"{deck.pk}/edit", **body).json()["code"] == code, body
    assert client.post("/duel/decks/new/", b"\xff{", "application/json").status_code == 400
    assert post("new", name="a\0").status_code == 400
    assert post(f"{10**30}/edit").status_code == 404
    assert stored(deck) == ("Mine", ["knight", "warrior"])


def test_a_player_has_only_so_many_decks(post, ann):
    rows = [PlayerDeck(player=ann, name="A") for _ in range(own_decks.MOST_DECKS - 1)]
    PlayerDeck.objects.bulk_create(rows)
    assert post("new", name="Last").status_code == 200
    assert post("new", name="More").json()["code"] == "too_many_decks"


def test_only_its_owners_session_with_a_csrf_token_changes_a_deck(deck, ann, bob):
    anonymous, forged, other = Client(), Client(enforce_csrf_checks=True), Client()
    forged.force_login(ann)
    other.force_login(bob)
    bot = Client(headers={"Authorization": f"Bearer {Token.issue(ann, 'a bot')}"})
    assert bot.get("/api/v1/decks").status_code == 200
    for route in "new", "finish", "read", f"{deck.pk}/edit", f"{deck.pk}/delete":
        path = f"/duel/decks/{route}/"
        for one in anonymous, forged, bot:
            assert one.post(path, {"name": "Theirs"}, "application/json").status_code == 403
        assert forged.get(path).status_code == 405
        other.post(path, {"name": "Theirs"}, "application/json")
    assert stored(deck) == ("Mine", ["knight", "warrior"])


def test_finishing_gives_up_the_smallest_family_and_stores_nothing(post):
    DuelSettings.objects.update(all_unlocked=True)
    for family in "crypt", "forge", "pack":
        card(f"a-{family}", family=family)
    kept = ["a-forge", "a-forge", "a-pack", "a-pack"]
    cards = post("finish", cards=["a-crypt", "lost", *kept]).json()["cards"]
    assert not Counter(kept) - Counter(cards)
    assert not PlayerDeck.objects.exists()
    assert post("new", name="Done", cards=cards).json()["faults"] == []


def test_a_retired_card_is_named_and_an_unpublished_one_looks_like_none(post):
    card("old", "retired"), card("secret", "unpublished"), card("locked")
    cards = ["locked", "nothing", "old", "secret"]
    made = post("new", name="Odd", cards=cards).json()
    assert made["cards"] == cards
    assert [tuple(it.values()) for it in made["faults"]] == [
        ("not_owned", "locked", "The locked"),
        ("unavailable", "nothing", ""),
        ("unavailable", "old", "The old"),
        ("unavailable", "secret", ""),
        ("size", "", ""),
    ]
    read = post("read", text=deck_codes.write(cards))
    assert (read.json()["cards"], read.json()["lacking"]) == (["locked", "old"], 2)
    assert b"secret" not in read.content
    assert post("read", text=made["code"][:-1]).json()["code"] == "cut_short"


def test_a_deck_counts_as_progress(deck, ann, bob):
    kinds = DuelPart().progress(OuterRef("pk"))
    assert {player for it in kinds for player in Player.objects.filter(Exists(it))} == {ann}


def test_a_visitor_comes_back_to_the_link_after_giving_a_name(client):
    assert b'value="/duel/decks/?code=BS1X"' in client.get("/duel/decks/?code=BS1X").content
